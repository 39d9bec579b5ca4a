"""The host's commands and menus where everybody plays on a phone."""

from collections.abc import Callable
from functools import partial

from engine.errors import BadRequest
from engine.quiz.formulas import readable
from engine.show import commands as do
from engine.show.decide import can_withdraw
from engine.show.events import Showing, Step
from engine.show.marks import SameAnswers, other_answers
from engine.show.people import LONGEST_FULL_NAME, free_names, person_called
from engine.show.state import Person
from engine.words.text import joined, quoted
from engine.words.translation import N_, _, ngettext
from frontends.scene.toolkit.form import Action, Field, Form, switch
from frontends.scene.toolkit.menu import Entry, Menu, Preview, numbered, open_menu
from frontends.scene.toolkit.pages import Section
from frontends.scene.toolkit.screen import Button, Navigator, Screen
from frontends.scene.toolkit.text_page import TextPage
from frontends.show.answers_by_host import (
    answer_for,
    answer_page,
    ask_for_awaited_answer,
    awaited_without_phone,
    is_asked,
)
from frontends.show.host import Host, Server
from frontends.show.host_command import HostCommand, Reply, only_typed
from frontends.show.lobby import head_count, join_address, things_to_try


def people_commands(host: Host, seen: int | None) -> list[HostCommand]:
    room = host.room
    is_in_lobby = room.step is Step.LOBBY
    return [
        HostCommand(
            N_("start"),
            "s",
            _("Start"),
            _("End the lobby. People can still join later."),
            host.playing(do.Start()),
            is_offered=room.step is Step.LOBBY,
            is_choice=True,
            tone="yes",
        ),
        HostCommand(
            N_("close"),
            "c",
            _("Close answers"),
            _("Close the answers, and show the room the result."),
            host.playing(do.CloseAnswers(host.pacer.waits_for_host), seen),
            is_offered=room.are_answers_open,
            is_choice=True,
        ),
        HostCommand(
            N_("withdraw"),
            "x",
            _("Withdraw"),
            _("Make the question that has just closed count for nobody."),
            partial(_withdraw, host),
            is_offered=bool(room.tally and room.tally.question) and can_withdraw(host.show),
        ),
        HostCommand(
            N_("dealer"),
            "d",
            _("Give the best prize left") if room.prizes_left else _("Pick at random"),
            _("Have the dealer pick in somebody's place."),
            host.playing(do.PickAtRandom(), seen),
            is_offered=room.step is Step.PICKING or room.is_picking,
        ),
        HostCommand(
            N_("accept"),
            "a",
            _("Other answers"),
            _("See the other typed answers, and accept any of them."),
            partial(_accept, host),
            is_offered=bool(other_answers(host.show)),
            is_choice=bool(room.tally and room.tally.question),
            menu=partial(_other_answers_menu, host),
        ),
        HostCommand(
            N_("for"),
            "e",
            _("Enter an answer"),
            _("Enter the answer of somebody who has no phone."),
            partial(answer_for, host),
            is_offered=bool(awaited_without_phone(host)),
            menu=partial(ask_for_awaited_answer, host),
        ),
        HostCommand(
            N_("people"),
            "p",
            _("People"),
            _("Seat somebody who has no phone, rename or remove somebody, or shut the door."),
            partial(_list_people, host),
            menu=partial(_people_menu, host),
        ),
        HostCommand(
            N_("join"),
            "j",
            _("QR code"),
            _("Show the room how to join, or take that down again."),
            lambda _text: host.play(do.ToggleShowing(Showing.HOW_TO_JOIN)),
            is_offered=not is_in_lobby,
        ),
        HostCommand(
            N_("address"),
            "a",
            _("Nobody can join?"),
            _("In the lobby, see what to try, and choose another address."),
            partial(_change_address, host),
            is_offered=is_in_lobby,
            menu=partial(_address_menu, host),
        ),
        only_typed(N_("add"), partial(_add, host)),
        only_typed(N_("rename"), partial(_rename, host)),
        only_typed(N_("remove"), partial(_remove, host)),
        only_typed(N_("seat"), partial(_free_seat, host)),
        only_typed(N_("door"), partial(_toggle_door, host)),
    ]


def _withdraw(host: Host, _text: str) -> Reply:
    host.play(do.WithdrawQuestion())
    text = host.show.plan.questions[host.show.marked[-1].question].text
    return Reply(
        _("{question} now counts for nobody.", question=quoted(readable(text))), is_on_screen=True
    )


def _accept(host: Host, text: str) -> Reply:
    if text:
        host.play(do.ToggleAccepted(text))
    rows = tuple((one.text, about_answer(one)) for one in other_answers(host.show))
    return Reply(sections=(Section(_("Other answers"), rows),))


def _other_answers_menu(host: Host, navigator: Navigator) -> Menu:
    def items() -> list[Button]:
        answers = other_answers(host.show)
        buttons = numbered(
            (one.text, "", partial(host.play, do.ToggleAccepted(one.text))) for one in answers
        )
        return [
            button._replace(value=about_answer(one))
            for button, one in zip(buttons, answers, strict=True)
        ]

    question = host.show.plan.questions[host.show.marked[-1].question]
    about = joined(readable(question.text), _("Choose any answer that should count as right."))
    return Menu(navigator, _("Other answers"), items, about=about)


def about_answer(answer: SameAnswers) -> str:
    people = ngettext("{count} person", "{count} people", len(answer.marks))
    note = _("accepted") if answer.is_accepted else _("a near miss") if answer.is_near_miss else ""
    return joined(people, note, between=", ")


def _people(host: Host) -> list[tuple[Person, str]]:
    """Each with a note on what the show is waiting for from them."""
    show, rows = host.show, []
    for person in (show.people[number] for number in show.present):
        is_awaited = person.number in host.room.asked and person.number not in show.answers
        note = _("has not answered") if is_awaited else ""
        if person.has_no_phone:
            note = joined(_("no phone"), note, between=", ")
        rows.append((person, note if person.token_hash else _("waits for a new phone")))
    return rows


def _list_people(host: Host, _text: str) -> Reply:
    rows = (("", joined(one.name, one.team, note, between=" · ")) for one, note in _people(host))
    return Reply(sections=(Section(head_count(host.room), tuple(rows)),))


def _add(host: Host, text: str) -> Reply:
    name, _equals, team = (part.strip() for part in text.partition("="))
    host.play(do.AddPerson(name, team))
    name = person_called(host.show, name).name
    return Reply(_('Type "for {name} = ANSWER" to enter each answer.', name=name))


def _rename(host: Host, text: str) -> Reply:
    old, equals, new = (part.strip() for part in text.rpartition("="))
    if not equals:
        raise BadRequest(_('Type "rename OLD NAME = NEW NAME".'))
    person = person_called(host.show, old)
    host.play(do.Rename(person.number, new))
    return Reply(_("{old} is now called {new}.", old=person.name, new=new))


def _remove(host: Host, name: str) -> Reply:
    person = person_called(host.show, name)
    host.play(do.Remove(person.number))
    return Reply(_("{name} has been removed.", name=person.name))


def _free_seat(host: Host, name: str) -> Reply:
    person = person_called(host.show, name)
    host.play(do.FreeSeat(person.number))
    return Reply(_("The next phone that joins as {name} takes that seat.", name=person.name))


def _toggle_door(host: Host, _text: object) -> Reply:
    host.play(do.ToggleDoor())
    return Reply(_("The door is shut.") if host.room.is_door_shut else _("The door is open."))


class _LiveForm(Form):
    """A form that is drawn again whenever somebody joins or answers."""

    def __init__(
        self, navigator: Navigator, host: Host, title: str, fields: Callable[[], list[Field]]
    ) -> None:
        super().__init__(navigator, title, fields)
        self._host, self._drawn = host, host.snapshot

    def tick(self, seconds: float) -> bool:
        self._host.update()
        before, self._drawn = self._drawn, self._host.snapshot
        return before is not self._drawn


def _people_menu(host: Host, navigator: Navigator) -> Screen:
    def fields() -> list[Field]:
        is_shut, toggle = host.room.is_door_shut, partial(_toggle_door, host)
        rows = [
            Action(person.name, person.team, partial(_open_person, host, navigator, person), note)
            for person, note in _people(host)
        ]
        ask = partial(_ask_whom_to_add, host, navigator)
        return [
            Action(_("Add somebody with no phone"), _("You enter their answers"), ask),
            switch(_("Door shut"), _("Nobody new can join"), is_shut, toggle),
            *rows,
        ]

    return _LiveForm(navigator, host, _("People"), fields)


def _ask_whom_to_add(host: Host, navigator: Navigator) -> None:
    def add(name: str) -> None:
        host.play(do.AddPerson(name))
        navigator.home()

    title = _("Add somebody with no phone")
    page = TextPage(navigator, title, _("Type their name."), add, longest=LONGEST_FULL_NAME)
    entries: list[Entry] = [(name, "", partial(add, name)) for name in free_names(host.show)]
    if entries:
        another = (
            _("Somebody else"),
            _("They are not on the class list"),
            partial(navigator.open, page),
        )
        open_menu(navigator, title, [*entries, another])
    else:
        navigator.open(page)


def _open_person(host: Host, navigator: Navigator, person: Person) -> None:
    def rename() -> None:
        def answer(name: str) -> None:
            host.play(do.Rename(person.number, name))

        navigator.back()
        how = _("Type the new name.")
        navigator.open(
            TextPage(navigator, person.name, how, answer, person.name, LONGEST_FULL_NAME)
        )

    def free_seat() -> None:
        navigator.back()
        navigator.alert = _free_seat(host, person.name).sentence

    def remove() -> None:
        navigator.back()
        _remove(host, person.name)

    entries: list[Entry] = [
        (_("Rename"), "", rename),
        (_("Hand the seat to a new phone"), _("The scores stay"), free_seat),
        (_("Remove"), _("They leave the podium, and finished games stay as they are"), remove),
    ]
    if is_asked(host, person):
        ask = partial(navigator.open, answer_page(host, navigator, person))
        entries.append((_("Enter an answer"), "", ask))
    open_menu(navigator, joined(person.name, person.team, between=" · "), entries)


def _server_of(host: Host) -> Server:
    if host.server is None:
        raise BadRequest(_("This show is not played on phones."))
    return host.server


def _change_address(host: Host, text: str) -> Reply:
    if text:
        _server_of(host).move_to(text.strip())
        host.update()
        return Reply(_("Join at {address}", address=join_address(host.room)))
    advice = Section(_("Nobody can join?"), tuple(("", one) for one in things_to_try(host.room)))
    rows = tuple(_server_of(host).addresses().items())
    others = Section(_('To use another, type "address" and one of these'), rows)
    return Reply(sections=(advice, others))


def _address_menu(host: Host, navigator: Navigator) -> Menu:
    def choose(address: str) -> None:
        _change_address(host, address)
        navigator.back()

    items = numbered(
        (_("Use {address}", address=address), adapter, partial(choose, address))
        for address, adapter in _server_of(host).addresses().items()
    )
    advice = Preview((), " ".join(things_to_try(host.room)))
    return Menu(navigator, _("Nobody can join?"), lambda: items, preview=lambda: advice)

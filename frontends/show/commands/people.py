"""The host's commands where everybody plays on a phone."""

from functools import partial

from engine.quiz.formulas import readable
from engine.show import commands as do
from engine.show.decide import can_withdraw
from engine.show.events import Showing, Step
from engine.show.marks import SameAnswers, other_answers
from engine.words.text import joined, quoted
from engine.words.translation import N_, _, ngettext
from frontends.screens.toolkit.menu import Menu, numbered
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.show.commands import people_actions
from frontends.show.commands.address import AddressPage, change_address
from frontends.show.commands.answers_by_host import (
    answer_for,
    ask_for_awaited_answer,
    awaited_without_phone,
)
from frontends.show.commands.people_menus import people_menu
from frontends.show.commands.row import HostCommand, Reply, only_typed
from frontends.show.host import Host


def people_commands(host: Host, seen: int | None) -> list[HostCommand]:
    room = host.room
    is_in_lobby = room.step is Step.LOBBY
    shows_qr_code = is_in_lobby or room.showing is Showing.HOW_TO_JOIN
    has_moved = len({(one.shown, one.port) for one in host.show.addresses}) > 1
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
            is_offered=bool(other_answers(host.show)) and not shows_qr_code,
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
            partial(people_actions.list_people, host),
            menu=partial(people_menu, host),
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
            _("While the QR code is on show, see what to try, and choose another address."),
            partial(change_address, host),
            is_offered=shows_qr_code,
            menu=partial(AddressPage, host),
        ),
        HostCommand(
            N_("seats"),
            "t",
            _("Close the seats") if room.open_seats else _("Open the seats"),
            _("After a change of address, let everybody take their own seat again."),
            partial(people_actions.toggle_open_seats, host),
            is_offered=bool(room.open_seats) or (has_moved and shows_qr_code and bool(room.names)),
        ),
        only_typed(N_("add"), partial(people_actions.add, host)),
        only_typed(N_("rename"), partial(people_actions.rename, host)),
        only_typed(N_("remove"), partial(people_actions.remove, host)),
        only_typed(N_("seat"), partial(people_actions.free_seat, host)),
        only_typed(N_("door"), partial(people_actions.toggle_door, host)),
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

"""The menus of the people in the room."""

from collections.abc import Callable
from functools import partial

from engine.show import commands as do
from engine.show.names import LONGEST_FULL_NAME
from engine.show.people import absent_names, namesake, person_called, removed_people
from engine.show.state import Person
from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.toolkit.form import Action, Field, Form, switch
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.screens.toolkit.screen import Navigator, Screen
from frontends.screens.toolkit.text_page import TextPage
from frontends.show.commands import people_actions
from frontends.show.commands.answers_by_host import (
    answer_page,
    is_asked,
)
from frontends.show.commands.handover import Handover
from frontends.show.host import Host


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


def people_menu(host: Host, navigator: Navigator) -> Screen:
    def fields() -> list[Field]:
        is_shut, toggle = host.room.is_door_shut, partial(people_actions.toggle_door, host)
        rows = [
            Action(person.name, person.team, partial(_open_person, host, navigator, person), note)
            for person, note in people_actions.people_with_notes(host)
        ]
        rows += (
            Action(
                one.name,
                _("Let them back in"),
                partial(_hand_over, host, navigator, one),
                _("removed"),
            )
            for one in removed_people(host.show)
            if not namesake(host.show, one.name)
        )
        ask = partial(_ask_whom_to_add, host, navigator)
        return [
            Action(_("Add somebody with no phone"), _("You enter their answers"), ask),
            switch(_("Door shut"), _("Nobody new can join"), is_shut, toggle),
            switch(
                _("Seats open"),
                _("After a change of address, everybody taps their own name"),
                bool(host.room.open_seats),
                partial(people_actions.toggle_open_seats, host),
            ),
            *rows,
        ]

    return _LiveForm(navigator, host, _("People"), fields)


def _ask_whom_to_add(host: Host, navigator: Navigator) -> None:
    def add(name: str) -> None:
        host.play(do.AddPerson(name))
        navigator.home()

    title = _("Add somebody with no phone")
    page = TextPage(navigator, title, _("Type their name."), add, longest=LONGEST_FULL_NAME)
    entries: list[Entry] = [(name, "", partial(add, name)) for name in absent_names(host.show)]
    if entries:
        another = (
            _("Somebody else"),
            _("They are not on the class list"),
            partial(navigator.open, page),
        )
        open_menu(navigator, title, [*entries, another])
    else:
        navigator.open(page)


def open_person_called(host: Host, navigator: Navigator, name: str) -> None:
    _open_person(host, navigator, person_called(host.show, name))


def _hand_over(host: Host, navigator: Navigator, person: Person) -> None:
    if navigator.is_seen_by_the_room:
        new_code = partial(people_actions.new_code_for, host, person.name)
        navigator.open(Handover(navigator, host, person, new_code))
    else:
        how = _('On the new phone, scan the QR code and tap "The host has given me a code".')
        navigator.alert = f"{people_actions.free_seat(host, person.name).sentence}. {how}"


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
        _hand_over(host, navigator, person)

    def remove() -> None:
        navigator.back()
        people_actions.remove(host, person.name)

    entries: list[Entry] = [
        (_("Rename"), "", rename),
        (_("Hand the seat to a new phone"), _("The scores stay"), free_seat),
        (_("Remove"), _("They leave the podium, and finished games stay as they are"), remove),
    ]
    if is_asked(host, person):
        ask = partial(navigator.open, answer_page(host, navigator, person))
        entries.append((_("Enter an answer"), "", ask))
    open_menu(navigator, joined(person.name, person.team, between=" · "), entries)

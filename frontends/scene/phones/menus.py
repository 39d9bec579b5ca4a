"""The host's menus of people and of typed answers."""

from collections.abc import Callable
from functools import partial

from engine.core.game import Seat
from engine.hosting.live_show import LiveShow
from engine.show.crowd import LONGEST_PERSONS_NAME, Person
from engine.show.phones import commands as do
from engine.show.phones.views import TypedAnswer, other_typed_answers, still_to_answer
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.scene.toolkit.form import Action, Field, Form, switch
from frontends.scene.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.scene.toolkit.screen import Button, Navigator, Screen
from frontends.scene.toolkit.text_page import TextPage


class _LiveForm(Form):
    """It is drawn again whenever somebody joins or answers."""

    def __init__(
        self,
        navigator: Navigator,
        show: LiveShow,
        title: str,
        fields: Callable[[], list[Field]],
        about: str = "",
    ) -> None:
        super().__init__(navigator, title, fields, about)
        self._show, self._drawn_seq = show, show.seq

    def tick(self, seconds: float) -> bool:
        before, self._drawn_seq = self._drawn_seq, self._show.seq
        return before != self._drawn_seq


def people_menu(show: LiveShow, navigator: Navigator) -> Screen:
    def fields() -> list[Field]:
        state = show.state
        awaited = set(still_to_answer(state))
        door = switch(
            _("Door shut"),
            _("Nobody new can join"),
            state.crowd.is_door_shut,
            lambda _is_shut: show.play(Seat.HOST, do.ToggleDoor()),
        )
        rows = [
            Action(
                person.name,
                person.team,
                partial(_open_person, show, navigator, person),
                about_person(person, is_awaited=person.name in awaited),
            )
            for person in state.crowd.people.values()
        ]
        return [door, *rows]

    return _LiveForm(navigator, show, _("People"), fields)


def about_person(person: Person, *, is_awaited: bool) -> str:
    if not person.token_hash:
        return _("waits for a new phone")
    return _("has not answered") if is_awaited else ""


def about_typed_answer(answer: TypedAnswer) -> str:
    people = ngettext("{count} person", "{count} people", answer.people)
    return joined(people, _("accepted") if answer.is_accepted else "", between=", ")


def about_freed_seat(name: str) -> str:
    return _("The next phone that joins as {name} takes that seat.", name=name)


def _open_person(show: LiveShow, navigator: Navigator, person: Person) -> None:
    def rename() -> None:
        def answer(name: str) -> None:
            show.play(Seat.HOST, do.Rename(person.number, name))

        navigator.back()
        how = _("Type the new name.")
        navigator.open(
            TextPage(navigator, person.name, how, answer, person.name, LONGEST_PERSONS_NAME)
        )

    def free_seat() -> None:
        navigator.back()
        show.play(Seat.HOST, do.FreeSeat(person.number))
        navigator.alert = about_freed_seat(person.name)

    def remove() -> None:
        navigator.back()
        show.play(Seat.HOST, do.Remove(person.number))

    entries: list[Entry] = [
        (_("Rename"), "", rename),
        (_("Hand the seat to a new phone"), _("The scores stay"), free_seat),
        (_("Remove"), _("The scores go too"), remove),
    ]
    open_menu(navigator, joined(person.name, person.team, between=" · "), entries)


def typed_answers_menu(show: LiveShow, navigator: Navigator) -> Menu:
    def items() -> list[Button]:
        answers = other_typed_answers(show.state)
        buttons = numbered(
            (one.text, "", partial(show.play, Seat.HOST, do.ToggleAccepted(one.text)))
            for one in answers
        )
        return [
            button._replace(value=about_typed_answer(one))
            for button, one in zip(buttons, answers, strict=True)
        ]

    about = _("Choose any answer that should count as right.")
    return Menu(navigator, _("Other answers"), items, about=about)

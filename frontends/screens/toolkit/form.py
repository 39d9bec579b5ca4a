"""The one kind of form: a menu whose rows show values, and change them when they are chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import frozen

from engine.words.translation import _
from frontends.screens.toolkit.menu import Menu, Preview, numbered, open_menu
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.screens.toolkit.text_page import TextPage

T = TypeVar("T")


class Alternative(NamedTuple, Generic[T]):
    value: T
    label: str
    detail: str = ""


@frozen
class Action:
    """A row that does something or opens another screen. It may show a value."""

    label: str
    detail: str
    run: Callable[[], object]
    value: str = ""


@frozen
class Pick(Generic[T]):
    """A row with alternatives.

    With two, choosing the row takes the other. With more, it lists them.
    """

    label: str
    alternatives: Sequence[Alternative[T]]
    value: T
    change: Callable[[T], object]

    @property
    def place(self) -> int:
        return [one.value for one in self.alternatives].index(self.value)

    def step(self, steps: int) -> None:
        self.change(self.alternatives[(self.place + steps) % len(self.alternatives)].value)


@frozen
class Text:
    """A row of text. `change` raises an error to refuse the text."""

    label: str
    detail: str
    value: str
    change: Callable[[str], object]
    when_empty: str = ""


Field = Action | Pick[Any] | Text


def switch(label: str, detail: str, is_on: bool, change: Callable[[bool], object]) -> Pick[bool]:
    alternatives = Alternative(False, _("off"), detail), Alternative(True, _("on"), detail)
    return Pick(label, alternatives, is_on, change)


class Form(Menu):
    """A menu of settings.

    `fields` is asked afresh for every frame, so the rows always show the present values.
    """

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        fields: Callable[[], Sequence[Field]],
        about: str = "",
        preview: Callable[[], Preview | None] = lambda: None,
    ) -> None:
        self._fields = fields
        super().__init__(navigator, title, self._rows, about=about, preview=preview)

    def move_focus(self, key: str) -> None:
        """Moves the focus. Left and right step through the alternatives of the row in focus."""
        field = self._fields()[self.place_in_focus]
        if isinstance(field, Pick) and key in ("left", "right"):
            field.step(1 if key == "right" else -1)
        else:
            super().move_focus(key)

    def _rows(self) -> list[Button]:
        rows = [self._as_action(field) for field in self._fields()]
        buttons = numbered((row.label, row.detail, row.run) for row in rows)
        return [button._replace(value=row.value) for button, row in zip(buttons, rows, strict=True)]

    def _as_action(self, field: Field) -> Action:
        if isinstance(field, Pick):
            chosen = field.alternatives[field.place]
            return Action(field.label, chosen.detail, partial(self._pick, field), chosen.label)
        if isinstance(field, Text):
            shown = field.value or field.when_empty
            return Action(field.label, field.detail, partial(self._type, field), shown)
        return field

    def _pick(self, field: Pick[T]) -> None:
        def choose(value: T) -> None:
            self.navigator.back()
            field.change(value)

        if len(field.alternatives) <= 2:
            field.step(1)
            return
        entries = (
            (one.label, one.detail, partial(choose, one.value)) for one in field.alternatives
        )
        open_menu(self.navigator, field.label, entries)
        self.navigator.screen.focus = self.navigator.screen.buttons()[field.place].id

    def _type(self, field: Text) -> None:
        navigator = self.navigator
        navigator.open(TextPage(navigator, field.label, field.detail, field.change, field.value))

"""The last menu before a game: a button to start it, and a row for each of its options."""

from collections.abc import Callable
from functools import partial

from engine.core.game import Choice, Option
from engine.core.header import Setup
from engine.words.translation import _
from frontends.scene.presenting.game_folders import presenter_class
from frontends.scene.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.scene.toolkit.screen import Button, Navigator


def options_menu(
    navigator: Navigator, setup: Setup, start: Callable[[Setup], None], only: str | None = None
) -> Menu:
    """Each option begins at its first choice."""
    every = presenter_class(setup.game).options(setup.game, setup.rules)
    options = [option for option in every if option.choices and only in (None, option.name)]
    chosen = {option.name: option.choices[0] for option in options}

    def begin() -> None:
        start(setup.with_options(**{name: choice.value for name, choice in chosen.items()}))

    def choose(option: Option, choice: Choice) -> None:
        chosen[option.name] = choice
        navigator.back()

    def change(option: Option) -> None:
        if len(option.choices) == 2:
            chosen[option.name] = option.choices[chosen[option.name] == option.choices[0]]
            return
        entries = ((one.label, one.detail, partial(choose, option, one)) for one in option.choices)
        open_menu(navigator, option.question, entries)

    def row(option: Option) -> Entry:
        choice = chosen[option.name]
        return (
            f"{option.question.rstrip('?')}: {choice.label}",
            choice.detail,
            partial(change, option),
        )

    def items() -> list[Button]:
        return numbered(
            [(_("Start"), _("Or change anything below first"), begin), *map(row, options)]
        )

    return Menu(navigator, _(setup.rules.name), items, about=setup.game.describe(setup.rules))

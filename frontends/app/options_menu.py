"""The last menu before a game: a button to start it, and a row for each of its options."""

from collections.abc import Callable
from functools import partial

from engine.core.game import Choice, Option
from engine.core.header import Setup
from engine.words.translation import _
from frontends.scene.toolkit.menu import Menu, numbered
from frontends.scene.toolkit.screen import Button, Navigator


def options_menu(navigator: Navigator, setup: Setup, start: Callable[[Setup], None]) -> Menu:
    """Each option begins at its first choice."""
    options = [option for option in setup.game.options(setup.rules) if option.choices]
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
        items = numbered(
            (one.label, one.detail, partial(choose, option, one)) for one in option.choices
        )
        navigator.open(Menu(navigator, option.question, lambda: items))

    def items() -> list[Button]:
        rows = (
            (
                f"{one.question.rstrip('?')}: {chosen[one.name].label}",
                chosen[one.name].detail,
                partial(change, one),
            )
            for one in options
        )
        return numbered([(_("Start"), setup.game.describe(setup.rules), begin), *rows])

    return Menu(navigator, setup.rules.name, items)

"""The last menu before a game: a button to start it, and a row for each of its options."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import setitem

from engine.core.game import Option
from engine.core.header import Setup
from engine.words.translation import _
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.toolkit.form import Action, Alternative, Field, Form, Pick
from frontends.screens.toolkit.screen import Navigator


def options_menu(
    navigator: Navigator,
    setup: Setup,
    start: Callable[[dict[str, str]], None],
    last_time: Mapping[str, str],
    only: str | None = None,
) -> Form:
    """Makes the menu.

    `start` is given each option's value. Each begins as it was last time, or at its first.
    """
    every = presenter_class(setup.game).options(setup.game, setup.rules)
    options = [option for option in every if option.choices and only in (None, option.name)]
    chosen = {}
    for option in options:
        values = [choice.value for choice in option.choices]
        last = last_time.get(option.name, "")
        chosen[option.name] = last if last in values else values[0]

    def begin() -> None:
        start(chosen)

    def row(option: Option) -> Pick[str]:
        choices = [Alternative(one.value, one.label, one.detail) for one in option.choices]
        change = partial(setitem, chosen, option.name)
        return Pick(option.question, choices, chosen[option.name], change)

    def fields() -> list[Field]:
        return [Action(_("Start"), _("Or change anything below first"), begin), *map(row, options)]

    return Form(navigator, _(setup.rules.name), fields, about=setup.game.describe(setup.rules))

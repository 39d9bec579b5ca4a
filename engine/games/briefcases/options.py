"""What can be chosen before a game: the banker, the counter-offer and the twists."""

from collections.abc import Sequence

from attrs import evolve

from engine.core.game import Choice, Option, no_such_option
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.words.text import quoted
from engine.words.translation import _

_SWITCHES = {"on": True, "true": True, "off": False, "false": False}


def options(rules: Edition) -> Sequence[Option]:
    bankers = (
        Choice(one.kind, _(one.title), _(one.description)) for one in rules.bankers().values()
    )
    counter = _("Once a game, name your own price")
    twists = _("Now and then, the banker has a surprise")
    offered = [Option("banker", _("Banker"), tuple(bankers))]
    if not rules.ranked:
        offered.append(Option("counter", _("Counter-offer"), _switch(rules.counter, counter)))
    return [*offered, Option("twists", _("Twists"), _switch(rules.twists, twists))]


def with_option(rules: Edition, option: str, value: str) -> Edition:
    if option == "banker":
        return rules.with_banker(value)
    if option not in ("counter", "twists"):
        raise no_such_option(rules, option)
    if value not in _SWITCHES:
        raise BadRequest(f'The option "{option}" is on or off, not {quoted(value)}.')
    is_on = _SWITCHES[value]
    return evolve(rules, counter=is_on) if option == "counter" else evolve(rules, twists=is_on)


def _switch(is_on: bool, detail: str) -> tuple[Choice, ...]:
    choices = Choice("off", _("off"), detail), Choice("on", _("on"), detail)
    return choices[::-1] if is_on else choices

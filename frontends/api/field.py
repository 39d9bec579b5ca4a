"""The bots of a tournament, in each of the forms that a program may give them."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from engine.errors import BadRequest
from engine.header import Setup
from sims.bots.entrants import Entrant
from sims.bots.tournament import default_field


def entrants_of(bots: Iterable[Any] | Mapping[str, Any], setup: Setup) -> tuple[Entrant, ...]:
    def entrant(name: str, bot: Any) -> Entrant:
        if isinstance(bot, str):
            return attrs.evolve(Entrant.called(bot), alias=name)
        if not callable(bot):
            raise BadRequest(f"A bot is a SPEC, a function or a class, not {bot!r:.60}.")
        return Entrant(name, given=bot)

    named = _by_name(bots) or _by_name(default_field(setup))
    return tuple(entrant(name, bot) for name, bot in named.items())


def _by_name(bots: Iterable[Any] | Mapping[str, Any]) -> Mapping[str, Any]:
    if isinstance(bots, Mapping):
        return bots
    field = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots]
    named = {getattr(bot, "__name__", str(bot)): bot for bot in field}
    if len(named) < len(field):
        raise BadRequest("Two bots have the same name. Give them as a dictionary, by name.")
    return named

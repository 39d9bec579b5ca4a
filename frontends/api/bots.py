"""The bots of a tournament, in each of the forms that a program may give them."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from engine.core.header import Setup
from engine.errors import BadRequest
from sims.bot_studies.sweeps import expanded
from sims.bots.named_bots import NamedBot
from sims.tournaments.tournament import default_bots


def named_bots(bots: Iterable[Any] | Mapping[str, Any], setup: Setup) -> tuple[NamedBot, ...]:
    def named_bot(name: str, bot: Any) -> NamedBot:
        if isinstance(bot, str):
            return attrs.evolve(NamedBot.called(bot), name=name)
        if not callable(bot):
            raise BadRequest(f"A bot is a SPEC, a function or a class, not {bot!r:.60}.")
        return NamedBot(name, bot)

    named = _by_name(bots) or _by_name(default_bots(setup))
    return tuple(named_bot(name, bot) for name, bot in named.items())


def _by_name(bots: Iterable[Any] | Mapping[str, Any]) -> Mapping[str, Any]:
    if isinstance(bots, Mapping):
        return bots
    given = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots]
    given = [one for bot in given for one in (expanded([bot]) if isinstance(bot, str) else [bot])]
    named = {getattr(bot, "__name__", str(bot)): bot for bot in given}
    if len(named) < len(given):
        raise BadRequest("Two bots have the same name. Give them as a dictionary, by name.")
    return named

"""The bots of a tournament, in each of the forms that a program may give them."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from engine.errors import BadRequest
from sims.bot_studies.sweeps import sweep_in
from sims.bots.named_bots import NamedBot


def given_bots(bots: Iterable[Any] | Mapping[str, Any]) -> list[str | NamedBot]:
    """The bots as SPECs or named bots. A SPEC with no name stays text, as it may hold a range."""
    if isinstance(bots, Mapping):
        return [_named(name, bot) for name, bot in bots.items()]
    given = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots]
    by_name = {getattr(bot, "__name__", str(bot)): bot for bot in given}
    if len(by_name) < len(given):
        raise BadRequest("Two bots have the same name. Give them as a dictionary, by name.")
    return [bot if isinstance(bot, str) else _named(name, bot) for name, bot in by_name.items()]


def _named(name: str, bot: Any) -> NamedBot:
    if isinstance(bot, str):
        if sweep_in(bot):
            raise BadRequest(f"{bot} is a range of bots, so give it in a list, with no name.")
        return attrs.evolve(NamedBot.called(bot), name=name)
    if not callable(bot):
        raise BadRequest(f"A bot is a SPEC, a function or a class, not {bot!r:.60}.")
    return NamedBot(name, bot)

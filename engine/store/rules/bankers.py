"""Putting the banker that a user names on a game."""

from os import PathLike, fspath

import attrs

from engine.core.header import Header, OutsideBanker, Setup
from engine.errors import BadRequest
from engine.games.briefcases.bankers.kinds import FORMULAS
from engine.games.briefcases.edition import Edition
from engine.plugins.bankers import PythonBanker, ReplacementBanker
from engine.plugins.loading import entry_called, load_entry
from engine.store.scripts import read_script


def with_banker(setup: Setup, given: object) -> Setup:
    """`given` is a name in the group `dealhouse.bankers`, a `FILE.py:NAME`, or a callable."""
    if not isinstance(setup.rules, Edition):
        if callable(given):
            raise BadRequest(f"A Python banker plays only Deal or No Deal, not {setup.rules.name}.")
        return setup.with_options(banker=str(given))  # an outside game may have such an option
    if callable(given):
        name, code = getattr(given, "__name__", type(given).__name__), given
    elif not isinstance(given, str | PathLike):
        raise BadRequest(f"A banker is a name, a function or a class, not {given!r:.60}.")
    elif script := read_script(name := fspath(given), "banker"):
        script.load()  # so that a bad file is found before a game begins
        return attrs.evolve(setup, banker=PythonBanker(name, script))
    else:
        entry = entry_called(name, "banker", ["FILE.py:NAME"])
        name, code = entry.name, load_entry(entry)
        if code in FORMULAS.values():
            return attrs.evolve(setup, rules=setup.rules.with_banker(name), banker=None)
    return attrs.evolve(setup, banker=PythonBanker(name, code))


def banker_to_go_on(header: Header, setup: Setup, given: object) -> OutsideBanker | None:
    """For a saved game. Its banker can be changed only if he was an outside one."""
    chosen = with_banker(setup, given)
    if header.outside_banker is None:
        if chosen != setup:
            raise BadRequest(
                "This game keeps the banker that it began with. A what-if can have another."
            )
        return None
    return chosen.banker or ReplacementBanker(chosen.rules.banker.kind, chosen.rules.banker)

"""Putting the banker that a user names on a game."""

from os import PathLike, fspath
from pathlib import Path

import attrs

from engine.core.header import Header, OutsideBanker, Setup
from engine.core.rule_table import RuleTable
from engine.errors import BadFile, BadRequest, BadRules
from engine.games.briefcases.bankers.kinds import FORMULAS
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.edition_file import read_banker
from engine.plugins.bankers import PythonBanker, ReplacementBanker
from engine.plugins.keywords import split_keywords
from engine.plugins.loading import entry_called, load_entry
from engine.store.files import read_text
from engine.store.rules.toml_files import MAX_RULES_BYTES, parse_toml
from engine.store.scripts import read_script
from engine.words.translation import _


def with_banker(setup: Setup, given: object) -> Setup:
    """The game with another banker.

    `given` is an installed banker's name, `FILE.py:NAME`, `FILE.toml` or a callable.
    """
    if not isinstance(setup.rules, Edition):
        if callable(given):
            raise BadRequest(f"A Python banker plays only Deal or No Deal, not {setup.rules.name}.")
        return setup.with_options(banker=str(given))  # an outside game may have such an option
    if callable(given):
        name = getattr(given, "__name__", type(given).__name__)
        return attrs.evolve(setup, banker=PythonBanker(name, given))
    if not isinstance(given, str | PathLike):
        raise BadRequest(f"A banker is a name, a function or a class, not {given!r:.60}.")
    if (name := fspath(given)).lower().endswith(".toml"):
        return attrs.evolve(setup, rules=_with_formula_from(Path(name), setup.rules), banker=None)
    bare, keywords = split_keywords(name)
    if (code := read_script(bare, "banker")) is None:
        entry = entry_called(bare, "banker", ["FILE.py:NAME", "FILE.toml"])
        name, code = name.replace(bare, entry.name, 1), load_entry(entry)
    if code not in FORMULAS.values():
        banker = PythonBanker(name, code, keywords)
        banker.load()  # so that a bad file or keyword is found before a game begins
        return attrs.evolve(setup, banker=banker)
    if keywords:
        raise BadRequest(f"The banker {bare} takes no keywords. Give his settings in a TOML file.")
    return attrs.evolve(setup, rules=setup.rules.with_banker(name), banker=None)


def _with_formula_from(path: Path, edition: Edition) -> Edition:
    """The edition with the [banker] table of a file, such as an edition or the result of a fit."""
    table = RuleTable(parse_toml(path, read_text(path, MAX_RULES_BYTES)))
    try:
        if not table.get("banker").given:
            raise table.get("banker").wrong("a [banker] table")
        return attrs.evolve(edition, banker=read_banker(table.get("banker"), edition.board))
    except BadRules as error:
        raise BadFile(path, str(error)) from None


def banker_to_go_on(
    header: Header, setup: Setup, given: object, last: str | None
) -> OutsideBanker | None:
    """The banker with which a saved game goes on. Only an outside banker can be changed."""
    if given is None:  # one of our own formulas is no outside code, so it need not be given again
        if last not in FORMULAS or last == header.outside_banker:
            return None
        given = last
    chosen = with_banker(setup, given)
    if header.outside_banker is None:
        if chosen != setup:
            raise BadRequest(
                _("This game keeps the banker that it began with. A what-if can have another.")
            )
        return None
    return chosen.banker or ReplacementBanker(str(given), chosen.rules.banker)

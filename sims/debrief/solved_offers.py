"""The slow figures of each offer, and the file that keeps them. The file names nobody."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.header import Occupant
from engine.errors import BadFile
from engine.games.briefcases.view import View
from engine.store.files import read_bytes, replace_file
from engine.store.home import home
from sims.debrief.room_games import RoomGame, RoomOffer
from sims.review.history import grading_method
from sims.taste import typical_tastes, typical_wealth
from sims.verdict.answers import Verdict
from sims.verdict.break_even import break_even_risk
from sims.verdict.situation import Situation

MOST_KEPT = 500
"""How many offers the file keeps. That is over fifty games, in less than 100 kB."""
_MOST_BYTES = 1_000_000
_HOST = Occupant("person")
"""A show's banker may offer anything, so best play expects the usual offers from him."""

_method = cache(grading_method)


class SolvedOffer(NamedTuple):
    """Best play at one offer, for the typical wealth of the board."""

    break_even: float
    play_on: float
    """What refusing wins on average, in cents, with the best answers to all later offers."""
    taken_by: list[str]
    """The names of the typical tastes for which best play deals."""


class SolvedGame(NamedTuple):
    game: RoomGame
    offers: list[tuple[RoomOffer, SolvedOffer]]


def solved_offers(view: View) -> Iterator[SolvedOffer]:
    """Solves each offer so far. That is slow the first time, so the results are kept."""
    wealth, kept = typical_wealth(view.edition.prizes), _read()
    for offer in view.offers:
        situation = Situation.in_game(view, _HOST, view.left_at(offer))
        key = sha256(repr((situation, wealth)).encode()).hexdigest()[:32]
        if key not in kept:
            kept = _read()  # another task may have added to the file since
        if key not in kept:
            kept[key] = _solve(situation, wealth)
            _write(kept)
        yield kept[key]


def _solve(situation: Situation, wealth: int) -> SolvedOffer:
    verdicts = {name: Verdict.on(situation, one) for name, one in typical_tastes(wealth).items()}
    return SolvedOffer(
        float(break_even_risk(situation, wealth)),
        float(verdicts["neutral"].play_on),
        [name for name, verdict in verdicts.items() if verdict.should_deal],
    )


def _path() -> Path:
    return home() / "cache" / "offers.json"


def _checksum(offers: Any) -> str:
    """A hash of the figures and the source, so that those from another version are not used."""
    return sha256((_method() + json.dumps(offers)).encode()).hexdigest()


def _read() -> dict[str, SolvedOffer]:
    """Reads the kept figures. A file that is missing or damaged counts as empty."""
    with suppress(BadFile, ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads(read_bytes(_path(), _MOST_BYTES))
        if stored["checksum"] == _checksum(stored["offers"]):
            return {key: SolvedOffer(*figures) for key, figures in stored["offers"].items()}
    return {}


def _write(kept: dict[str, SolvedOffer]) -> None:
    """Saves the figures, dropping the oldest first. A failure is ignored, as it costs only time."""
    offers = dict(list(kept.items())[-MOST_KEPT:])
    with suppress(OSError):
        replace_file(
            _path(), json.dumps({"checksum": _checksum(offers), "offers": offers}).encode()
        )

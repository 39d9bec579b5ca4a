"""Asking a bot what it does in given positions, and finding out if it depends on anything else."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

import numpy as np

from engine.errors import DealhouseError
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase
from sims.arrays import Array
from sims.bots.bot import array_of_choices, truth_of
from sims.bots.failures import explain
from sims.solver.batch import Views

MOST_CASES_ONE_BY_ONE = 16
_ASKED_TWICE = 500
_HISTORY, _CASE_NUMBERS = "the history of the game", "case numbers"
_CLOSED_FIELDS = dict.fromkeys(("own", "closed"), _CASE_NUMBERS) | dict.fromkeys(
    ("offers", "opened", "in_play_with", "in_play_at", "mean_with", "mean_at"), _HISTORY
)


class NoExactAnswer(DealhouseError):
    pass


class _Stopped(BaseException):
    """Not an `Exception`, so that a bot's own `except` does not swallow it."""


class _NoChance:
    def __getattr__(self, name: str) -> NoReturn:
        raise _Stopped("it reads its rng, so it may not always give the same answer")


class _PrizesAndOffer:
    """Those fields of a view that do not depend on how the position was reached."""

    phase, can_counter, to_open, swap_offers = Phase.DECIDING, False, 0, 0
    deal = winnings = counter = gamble = None

    def __init__(self, views: Views, places: list[int], offer: int) -> None:
        self.edition, self.round, self.rounds = views.edition, views.round, views.rounds
        self.in_play, self.offer = places, offer
        self.prizes = tuple(views.edition.prizes[place] for place in places)
        self.mean = sum(self.prizes) / len(places)

    def __getattr__(self, name: str) -> NoReturn:
        if name in _CLOSED_FIELDS:
            raise _Stopped(f"it reads view.{name}, so it depends on {_CLOSED_FIELDS[name]}")
        raise AttributeError(f"a view has no {name!r}")


def asker_for(bot: Any, edition: Edition) -> Callable[[Views, Array], Array]:
    """Given positions and which of them can be reached, it says where the bot deals."""
    on_arrays = getattr(bot, "on_arrays", False) is True
    if not on_arrays and edition.cases > MOST_CASES_ONE_BY_ONE:
        raise NoExactAnswer(
            f"above {MOST_CASES_ONE_BY_ONE} cases there are too many positions to ask it about one "
            "by one. Write it on arrays"
        )
    checked_rounds: set[int] = set()

    def ask(views: Views, reached: Array) -> Array:
        if on_arrays:
            return array_of_choices(_answer(bot, views), len(reached))
        deals, places = np.zeros(len(reached), bool), views.in_play.T.tolist()
        for one in reached.nonzero()[0]:
            view = _PrizesAndOffer(views, places[one], int(views.offer[one]))
            deals[one] = truth_of(_answer(bot, view))
        return deals

    def ask_with_care(views: Views, reached: Array) -> Array:
        try:
            deals = ask(views, reached)
            if not on_arrays or views.round not in checked_rounds:
                checked_rounds.add(views.round)
                again = reached & (reached.cumsum() <= _ASKED_TWICE)
                if (ask(views, again) != deals)[again].any():
                    raise _Stopped("it gave two different answers in the same position")
        except _Stopped as stop:
            raise NoExactAnswer(str(stop)) from None
        except (Exception, SystemExit) as error:
            raise NoExactAnswer(f"in round {views.round}, {explain(error)}") from None
        return deals

    return ask_with_care


def _answer(bot: Any, view: Any) -> object:
    player = bot() if isinstance(bot, type) else bot
    if hasattr(player, "pick"):
        raise _Stopped(f"it picks its cases, so it depends on {_CASE_NUMBERS}")
    before = _notes(player) if player is not bot else None
    answer = player(view, _NoChance())
    if before is not None and _notes(player) != before:
        raise _Stopped(f"it keeps notes from one offer to the next, so it depends on {_HISTORY}")
    return answer


def _notes(player: Any) -> object:
    with suppress(Exception):
        return pickle.dumps(player.__getstate__())
    return repr(player.__getstate__())

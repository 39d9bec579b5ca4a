"""Asking a bot what it does in given positions, and finding out if it depends on anything else."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import numpy as np

from engine.core.dealer import Draw
from engine.errors import DealhouseError
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import Phase
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.bots.bot import array_of_choices, truth_of
from sims.bots.failures import explain
from sims.solver.batch import Views, each_offer
from sims.solver.position import Position

MOST_CASES_ONE_BY_ONE = 16
_TRIAL_GAMES = 300
_HISTORY, _CASE_NUMBERS = "the history of the game", "case numbers"
_CLOSED_FIELDS = dict.fromkeys(("own", "closed"), _CASE_NUMBERS) | dict.fromkeys(
    ("offers", "opened", "in_play_with", "in_play_at", "mean_with", "mean_at"), _HISTORY
)


class NoExactAnswer(DealhouseError):
    pass


class _Stopped(BaseException):
    """Stops a bot. It is not an `Exception`, so that the bot's own `except` does not swallow it."""


class _NoChance:
    def __getattr__(self, name: str) -> NoReturn:
        raise _Stopped("it reads its rng, so it may not always give the same answer")


class _PrizesAndOffer:
    """The fields of a view that do not depend on how the position was reached."""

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


def asker_for(
    bot: Any, edition: Edition, *, may_keep_notes: bool
) -> Callable[[Views, Array], Array]:
    """A function that is given positions and which can be reached, and says where the bot deals."""
    on_arrays = getattr(bot, "on_arrays", False) is True
    if not on_arrays and edition.cases > MOST_CASES_ONE_BY_ONE:
        raise NoExactAnswer(
            f"above {MOST_CASES_ONE_BY_ONE} cases there are too many positions to ask it about one "
            "by one. Write it on arrays"
        )

    @_failures_explained()
    def ask(views: Views, reached: Array) -> Array:
        if on_arrays:
            return array_of_choices(_answer(bot, views), len(reached))
        deals, places = np.zeros(len(reached), bool), views.in_play.T.tolist()
        for one in reached.nonzero()[0]:
            view = _PrizesAndOffer(views, places[one], int(views.offer[one]))
            deals[one] = truth_of(_answer(bot, view))
        return deals

    if may_keep_notes:
        _check_in_trial_games(ask, edition)
    return ask


def _check_in_trial_games(ask: Callable[[Views, Array], Array], edition: Edition) -> None:
    """Refuses a bot that keeps notes, and so answers differently in whole games."""
    board, draw = np.array(edition.prizes), Draw("layout", 0, edition.cases, edition.cases)
    offers = each_offer(Position.start_of(edition), ArrayDealer(0).deal(draw, _TRIAL_GAMES))
    reached, dealt = np.zeros((2, len(offers), _TRIAL_GAMES), bool)
    for game in range(_TRIAL_GAMES):
        for row, many in enumerate(offers):
            one = Views(edition, many.round, board, many.in_play[:, [game]], many.offer[[game]])
            reached[row, game] = True
            (dealt[row, game],) = ask(one, np.ones(1, bool))
            if dealt[row, game]:
                break
    for many, asked, deals in zip(offers, reached, dealt, strict=True):
        if (ask(many, asked) != deals)[asked].any():
            raise NoExactAnswer(
                "it gave two different answers in the same position, so it depends on chance or "
                "on notes that it keeps"
            )


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except _Stopped as stop:
        raise NoExactAnswer(str(stop)) from None
    except (Exception, SystemExit) as error:
        raise NoExactAnswer(explain(error)) from None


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

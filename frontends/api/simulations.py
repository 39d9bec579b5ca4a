"""Tournaments and card games from a program. Amounts are in dollars. NumPy loads on first use."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from engine.amounts.cents import in_units, to_units
from engine.core.header import checked_seed
from engine.errors import BadRequest, DealhouseError
from engine.store.rules.setups import DEFAULT_GAME
from frontends.api.arguments import (
    Amount,
    Banker,
    FileName,
    GameName,
    cents_of,
    count_of,
    game_name,
    path_of,
    setup_of,
    taste_of,
    wrong,
)
from sims.parallel.runner import Runner, Running, running_quietly

if TYPE_CHECKING:
    from sims.bot_studies.contest import Contest
    from sims.bot_studies.sweeps import Curve
    from sims.cards.simulate import CardResult


class Standings(list[Any]):
    """A row for each bot, the best first, with the other fields of `bots --json` beside them."""

    def __init__(
        self,
        rows: Iterable[Any],
        contest: "Contest",
        curves: "Sequence[Curve]",
        best_value: float | None = None,
    ) -> None:
        super().__init__(map(in_units, rows))
        self.seed = contest.tournament.seed
        self.caveats = contest.tournament.caveats
        self.sweeps = list(map(in_units, curves))
        self.best_value = None if best_value is None else to_units(best_value)


def tournament(
    game: GameName = DEFAULT_GAME,
    bots: Iterable[Any] | Mapping[str, Any] = (),
    *,
    games: int = 10_000,
    seed: int | None = None,
    banker: Banker | None = None,
    risk: float = 0,
    wealth: Amount = 0,
    executor: Executor | None = None,
    exact: bool = False,
    logs: FileName | None = None,
    sample: int = 10,
    counter: bool = False,
    twists: bool = False,
) -> Standings:
    """The standings. Each bot is a SPEC, a function or a class, and a mapping gives them names."""
    from frontends.api.bots import given_bots
    from sims.bot_studies.contest import Contest
    from sims.bot_studies.kept_games import keep_logs

    setup = setup_of(game, banker, counter=counter or None, twists=twists or None)
    taste = taste_of(risk, wealth, setup.rules.currency)
    contest = Contest.of(setup, given_bots(bots), checked_seed(seed), taste, exact=exact)
    if exact:
        if logs is not None:
            raise BadRequest("An exact tournament plays no games, so it has no logs to keep.")
        return _worked_out_exactly(contest)
    folder, kept = None if logs is None else path_of("logs", logs), count_of("sample", sample)
    for caveat in contest.tournament.caveats:
        warnings.warn(caveat, stacklevel=2)
    study = contest.play(range(1, count_of("games", games) + 1), _running(executor))
    if folder:
        keep_logs(study, kept, folder)
    for name, failure in study.failures.items():
        raise DealhouseError(f"With seed {study.tournament.seed}, the bot {name} failed {failure}")
    if not study.finished:
        raise KeyboardInterrupt
    return Standings(study.table, contest, study.curves)


def _worked_out_exactly(contest: "Contest") -> Standings:
    results = contest.work_out_exactly()
    for name, reason in results.failures.items():
        raise DealhouseError(f"The bot {name} has no exact result: {reason}.")
    return Standings(results.table, contest, results.curves, results.best_value)


def simulate_cards(
    *games: GameName,
    plays: int = 1_000_000,
    decks: int | None = None,
    ace: str | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    detail: bool = False,
    bankroll: Amount | None = None,
    hands: int | None = None,
) -> "list[CardResult]":
    """A row for each game (by default all six) on each dealer."""
    from sims.cards.simulate import on_each_dealer
    from sims.cards.study import rows_of, study_cards

    rows = on_each_dealer(
        map(game_name, games), *(None if value is None else str(value) for value in (decks, ace))
    )
    amounts = []
    if bankroll is not None:
        amounts = [cents_of("bankroll", bankroll, rules.currency) for _name, rules in rows]
    elif hands is not None:
        raise BadRequest("hands says how long a bankroll must last, so it needs a bankroll.")
    study = study_cards(
        rows,
        count_of("plays", plays),
        checked_seed(seed),
        _running(executor),
        detail=detail,
        bankrolls=amounts,
        hands=None if hands is None else count_of("hands", hands),
    )
    if not study.finished:
        raise KeyboardInterrupt
    return list(map(in_units, rows_of(study)))


def _running(executor: Executor | None) -> Running:
    """Runs work here or on the caller's executor.

    A new process would import the caller's script.
    """
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong("executor", "a concurrent.futures.Executor", executor)
    return running_quietly(Runner(executor=executor) if executor else Runner(workers=1))

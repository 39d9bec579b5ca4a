"""The result of a tournament, which the command, the menu, the library and the charts all show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from attrs import evolve, frozen

from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.bot_studies.sweeps import Curve, Point, Sweep, curve_of, is_above, value_with_interval
from sims.bots.failures import BotFailed
from sims.parallel.runner import Runner
from sims.taste import Taste
from sims.tournaments.standings import Standing, is_shown_to_beat, standings
from sims.tournaments.tally import Tally
from sims.tournaments.tournament import Totals, Tournament


class AtLeast(NamedTuple):
    """Each amount that a bot won, ascending, and the share of its games that won that or more."""

    amounts: Array
    shares: Array


@frozen(eq=False)
class BotStudy:
    tournament: Tournament
    games: range
    judge: Taste
    """The taste of the table's sure amounts."""
    table: Sequence[Standing]
    """A row for each bot that did not fail, the best first."""
    at_least: Mapping[str, AtLeast]
    curves: Sequence[Curve]
    """A curve for each range of settings."""
    failures: Mapping[str, BotFailed]
    finished: bool
    fresh_table: Sequence[Standing] | None = None
    """The table of `with_fresh_games`."""

    def with_fresh_games(self, others: Sequence[str], runner: Runner) -> "BotStudy":
        """Plays the best of each range again beside `others`, as its first games flatter it."""
        names = {*others, *(curve.best for curve in self.curves)} - set(self.failures)
        finalists = tuple(bot for bot in self.tournament.bots if bot.name in names)
        later = range(self.games.stop, self.games.stop + len(self.games))
        fresh = study_bots(evolve(self.tournament, bots=finalists), later, runner, self.judge)
        by_name = {row.name: row for row in fresh.table}
        return evolve(
            self,
            curves=[evolve(curve, fresh=by_name.get(curve.best)) for curve in self.curves],
            failures={**self.failures, **fresh.failures},
            finished=fresh.finished,
            fresh_table=fresh.table,
        )


def study_bots(
    tournament: Tournament,
    games: range,
    runner: Runner,
    judge: Taste | None = None,
    sweeps: Sequence[Sweep] = (),
) -> BotStudy:
    """Plays a tournament and ranks the bots, by default with the tournament's own taste."""
    judge = judge or tournament.taste
    totals, finished = tournament.play(games, runner)
    return BotStudy(
        tournament,
        games,
        judge,
        table=standings(totals, judge, tournament.seed),
        at_least={name: _at_least(tally) for name, tally in totals.tallies.items()},
        curves=_curves(tournament, totals, sweeps) if sweeps else [],
        failures=totals.failures,
        finished=finished,
    )


def taste_of_curves(tournament: Tournament) -> Taste:
    """The taste that judges a range.

    It is neutral where stakes can be lost, as no sure amount may exist.
    """
    return tournament.taste if isinstance(tournament.setup.rules, Edition) else Taste()


def _at_least(tally: Tally) -> AtLeast:
    return AtLeast(tally.spread.amounts, np.cumsum(tally.spread.weights[::-1])[::-1] / tally.games)


def _curves(tournament: Tournament, totals: Totals, sweeps: Sequence[Sweep]) -> list[Curve]:
    rules, taste = tournament.setup.rules, taste_of_curves(tournament)
    lowest = rules.prizes[0] if isinstance(rules, Edition) else 0
    values = {
        name: value_with_interval(tally, taste, lowest) for name, tally in totals.tallies.items()
    }

    def beats(best: Point, other: Point) -> bool:
        if taste.risk:
            return is_above(best, other)
        return is_shown_to_beat(totals, best.name, other.name)

    return list(filter(None, (curve_of(sweep, values, beats) for sweep in sweeps)))

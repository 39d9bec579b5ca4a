"""A whole study of bots, ranges of settings included, for the command, the menu and the library."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from attrs import frozen

from engine.core.header import Setup
from sims.bot_studies.answers import NoExactAnswer
from sims.bot_studies.exact import ExactResult, ExactStudy
from sims.bot_studies.played import BotStudy, study_bots
from sims.bot_studies.sweeps import Curve, Sweep, curve_of, is_above, sweep_in
from sims.bots.named_bots import NamedBot
from sims.parallel.runner import OnProgress, Running
from sims.taste import Taste
from sims.tournaments.tournament import Tournament, default_bots


class ExactResults(NamedTuple):
    table: list[ExactResult]
    """A row for each bot, with the least regret first."""
    curves: list[Curve]
    best_value: float
    failures: dict[str, str]
    """The reason for each bot that has no row."""


@frozen
class Contest:
    tournament: Tournament
    """The tournament, which has a bot for each setting of each range."""
    sweeps: Sequence[Sweep]
    unswept: Sequence[str]
    """The names of the bots that were not given as a range."""

    @classmethod
    def of(
        cls,
        setup: Setup,
        bots: Sequence[str | NamedBot],
        seed: int,
        taste: Taste,
        *,
        exact: bool = False,
    ) -> Self:
        """Makes a contest from bots or their SPECs. With no bots, it has the usual ones."""
        usual = [spec for spec in default_bots(setup) if not (exact and spec == "random")]
        by_name: dict[str, NamedBot] = {}
        sweeps, unswept = [], []
        for given in bots or usual:
            if isinstance(given, str) and (sweep := sweep_in(given)):
                sweeps.append(sweep)
                by_name |= {spec: NamedBot.called(spec) for spec in sweep.settings}
            else:
                bot = NamedBot.called(given) if isinstance(given, str) else given
                unswept.append(bot.name)
                by_name[bot.name] = bot
        return cls(Tournament(setup, tuple(by_name.values()), seed, taste), sweeps, unswept)

    def play(self, games: range, running: Running, judge: Taste | None = None) -> BotStudy:
        with running("Playing") as runner:
            study = study_bots(self.tournament, games, runner, judge, self.sweeps)
        if study.curves and study.finished:
            with running("Playing the best on fresh games") as runner:
                study = study.with_fresh_games(self.unswept, runner)
        return study

    def work_out_exactly(self, on_progress: OnProgress | None = None) -> ExactResults:
        bots, table, failures = self.tournament.bots, [], {}
        study = ExactStudy(self.tournament.setup, self.tournament.taste)
        for done, bot in enumerate(bots, 1):
            if on_progress:
                on_progress(done / (len(bots) + 1))
            try:
                table.append(study.of(bot))
            except NoExactAnswer as reason:
                failures[bot.name] = str(reason)
        table.sort(key=lambda row: row.regret)
        values = {row.name: (row.certainty_equivalent, None, None) for row in table}
        curves = (curve_of(sweep, values, is_above) for sweep in self.sweeps)
        return ExactResults(table, list(filter(None, curves)), study.best_value, failures)

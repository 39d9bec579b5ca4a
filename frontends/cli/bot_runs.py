"""The two ways in which `dealhouse bots` judges bots: by playing games, and exactly."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import attrs

from engine.amounts.cents import to_units
from frontends.cli.simulation import RunOptions
from frontends.reports import bot_studies
from frontends.reports.bots import given_flags, print_standings, report_failures
from frontends.reports.command_line import command_line
from frontends.reports.printing import fields_of, print_message
from frontends.reports.progress import progress
from sims.bot_studies.answers import NoExactAnswer
from sims.bot_studies.exact import MOST_MISTAKES, ExactResult, ExactStudy, Mistake
from sims.bot_studies.played import BotStudy, study_bots, taste_of_curves
from sims.bot_studies.sweeps import Curve, Sweep, curve_of, is_above
from sims.parallel.runner import Runner
from sims.taste import Taste
from sims.tournaments.tournament import Tournament


@attrs.frozen
class BotRun:
    game: str
    flags: Mapping[str, object]
    """Those of the command line that set the game and the taste."""
    tournament: Tournament
    sweeps: list[Sweep]
    unswept: list[str]
    job: RunOptions

    def play(self, numbers: range, judge: Taste) -> BotStudy:
        """Prints the results, and tells of any bot that failed."""
        with self._running("Playing") as runner:
            study = study_bots(self.tournament, numbers, runner, judge, self.sweeps)
        if study.curves and study.finished:
            with self._running("Playing the best on fresh games") as runner:
                study = study.with_fresh_games(self.unswept, runner)

        def show() -> None:
            self._print_curves(study.curves)
            print_standings(study)

        def draw(path: Path) -> None:
            from frontends.plots.bots import plot_standings

            if study.curves:
                self._plot_curves(study.curves, path)
            else:
                plot_standings(study, path)

        self.job.conclude(
            "bots",
            study.table,
            finished=study.finished,
            show=show,
            draw=draw,
            failures=report_failures(study, self.game, {**self.flags, "--seed": self.job.seed}),
            caveats=self.tournament.caveats,
            sweeps=list(map(fields_of, study.curves)),
        )
        return study

    def work_out_exactly(self) -> bool:
        """Prints the results, and says whether every bot had one."""
        setup, taste = self.tournament.setup, self.tournament.taste
        results, failures = list[ExactResult](), list[dict[str, str]]()
        self.job.check_files()
        with progress("Working out every position") as on_progress, redirect_stdout(sys.stderr):
            study = ExactStudy(setup, taste)
            for done, bot in enumerate(self.tournament.bots, 1):
                on_progress(done / (len(self.tournament.bots) + 1))
                try:
                    results.append(study.of(bot))
                except NoExactAnswer as reason:
                    failures.append({"name": bot.name, "error": str(reason)})
        for failure in failures:
            print_message("The bot {name} has no exact result: {error}.".format(**failure))
        results.sort(key=lambda row: row.regret)
        values = {row.name: (row.certainty_equivalent, None, None) for row in results}
        curves = list(filter(None, (curve_of(sweep, values, is_above) for sweep in self.sweeps)))
        names = {*self.unswept, *(curve.best for curve in curves)}
        shown = [row for row in results if row.name in names]

        def show() -> None:
            self._print_curves(curves)
            bot_studies.print_exact(shown, setup.rules, taste, study.best_value)
            for row in shown:
                most = MOST_MISTAKES if len(shown) <= 2 else 2
                bot_studies.print_mistakes(row, setup.rules.currency, self._advice_command, most)

        self.job.conclude(
            "bots",
            results,
            finished=True,
            show=show,
            draw=lambda path: self._plot_curves(curves, path),
            best_value=to_units(study.best_value),
            failures=failures,
            sweeps=list(map(fields_of, curves)),
        )
        return not failures

    @contextmanager
    def _running(self, what: str) -> Iterator[Runner]:
        with self.job.running(what) as runner, redirect_stdout(sys.stderr):  # for a bot that prints
            yield runner

    def _advice_command(self, mistake: Mistake) -> str:
        flags = given_flags({**self.flags, "--risk": self.flags["--risk"] or 0})
        return command_line("advise", self.game, *bot_studies.amounts_of(mistake), *flags)

    def _print_curves(self, curves: Sequence[Curve]) -> None:
        for curve in curves:
            currency = self.tournament.setup.rules.currency
            bot_studies.print_curve(curve, taste_of_curves(self.tournament), currency)
            print()

    def _plot_curves(self, curves: Sequence[Curve], path: Path) -> None:
        from frontends.plots.bots import plot_curves

        plot_curves(curves, self.tournament.setup.rules, taste_of_curves(self.tournament), path)

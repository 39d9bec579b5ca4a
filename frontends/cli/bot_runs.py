"""The two ways in which `dealhouse bots` judges bots: by playing games, and exactly."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import attrs

from engine.amounts.cents import to_units
from frontends.cli.simulation import RunOptions
from frontends.printing import bot_studies
from frontends.printing.bots import given_flags, print_standings, report_failures
from frontends.printing.command_line import command_line
from frontends.printing.progress import progress
from frontends.printing.text import fields_of, print_message
from sims.bot_studies.contest import Contest
from sims.bot_studies.exact import MOST_MISTAKES, Mistake
from sims.bot_studies.played import BotStudy, taste_of_curves
from sims.bot_studies.sweeps import Curve
from sims.parallel.runner import Runner
from sims.taste import Taste
from sims.tournaments.tournament import Tournament


@attrs.frozen
class BotRun:
    game: str
    flags: Mapping[str, object]
    """The flags that set the game and the taste."""
    contest: Contest
    job: RunOptions

    @property
    def tournament(self) -> Tournament:
        return self.contest.tournament

    def play(self, numbers: range, judge: Taste) -> BotStudy:
        """Prints the results, and tells of any bot that failed."""
        study = self.contest.play(numbers, self._running, judge)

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
        self.job.check_files()
        with progress("Working out every position") as on_progress, redirect_stdout(sys.stderr):
            results, curves, best_value, failures = self.contest.work_out_exactly(on_progress)
        for name, reason in failures.items():
            print_message(f"The bot {name} has no exact result: {reason}.")
        names = {*self.contest.unswept, *(curve.best for curve in curves)}
        shown = [row for row in results if row.name in names]

        def show() -> None:
            self._print_curves(curves)
            bot_studies.print_exact(shown, setup.rules, taste, best_value)
            for row in shown:
                most = MOST_MISTAKES if len(shown) <= 2 else 2
                bot_studies.print_mistakes(row, setup.rules.currency, self._advice_command, most)

        self.job.conclude(
            "bots",
            results,
            finished=True,
            show=show,
            draw=lambda path: self._plot_curves(curves, path),
            best_value=to_units(best_value),
            failures=[{"name": name, "error": reason} for name, reason in failures.items()],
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

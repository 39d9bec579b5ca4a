"""The two ways in which `dealhouse bots` judges bots: by playing games, and exactly."""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path

import attrs

from engine.amounts.cents import to_units
from engine.games.briefcases.edition import Edition
from frontends.cli.simulation import RunOptions
from frontends.reports import bot_studies
from frontends.reports.bots import given_flags, print_standings, report_failures
from frontends.reports.command_line import command_line
from frontends.reports.printing import fields_of, print_message
from frontends.reports.progress import waiting
from sims.bot_studies.answers import NoExactAnswer
from sims.bot_studies.exact import MOST_MISTAKES, ExactResult, ExactStudy, Mistake
from sims.bot_studies.sweeps import Curve, Point, Sweep, curve_of, is_above, value_with_interval
from sims.taste import Taste
from sims.tournaments.standings import is_shown_to_beat, standings
from sims.tournaments.tournament import Totals, Tournament


@attrs.frozen
class BotRun:
    game: str
    flags: Mapping[str, object]
    """Those of the command line that set the game and the taste."""
    tournament: Tournament
    sweeps: list[Sweep]
    unswept: list[str]
    job: RunOptions

    def play(self, numbers: range, judge: Taste) -> Totals:
        """Prints the results, and tells of any bot that failed."""
        tournament, job = self.tournament, self.job
        totals, finished = self._played(tournament, numbers, "Playing")
        table = shown = standings(totals, judge, job.seed)
        curves = self._sampled_curves(totals) if self.sweeps else []
        if curves and finished:
            names = {*self.unswept, *(curve.best for curve in curves)} & set(totals.tallies)
            final = attrs.evolve(
                tournament, bots=tuple(b for b in tournament.bots if b.name in names)
            )
            later = range(numbers.stop, numbers.stop + len(numbers))
            fresh, finished = self._played(final, later, "Playing the best on fresh games")
            totals.failures |= fresh.failures
            shown = standings(fresh, judge, job.seed)
            by_name = {row.name: row for row in shown}
            curves = [attrs.evolve(curve, fresh=by_name.get(curve.best)) for curve in curves]

        def show() -> None:
            self._print_curves(curves)
            if shown:
                print_standings(shown, tournament, judge, is_fresh=shown is not table)

        def draw(path: Path) -> None:
            from frontends.plots.bots import plot_standings

            plot_standings(table, totals, tournament.setup.rules, path)

        job.conclude(
            "bots",
            table,
            finished=finished,
            show=show,
            draw=(lambda path: self._plot_curves(curves, path)) if curves else draw,
            failures=report_failures(totals, self.game, {**self.flags, "--seed": job.seed}),
            caveats=tournament.caveats,
            sweeps=list(map(fields_of, curves)),
        )
        return totals

    def work_out_exactly(self) -> bool:
        """Prints the results, and says whether every bot had one."""
        setup, taste = self.tournament.setup, self.tournament.taste
        results, failures = list[ExactResult](), list[dict[str, str]]()
        self.job.check_files()
        with waiting("Working out every position"), redirect_stdout(sys.stderr):
            study = ExactStudy(setup, taste)
            for bot in self.tournament.bots:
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

    @property
    def _taste_of_curves(self) -> Taste:
        """Where stakes can be lost a sure amount may not exist, so the mean decides."""
        return (
            self.tournament.taste if isinstance(self.tournament.setup.rules, Edition) else Taste()
        )

    def _sampled_curves(self, totals: Totals) -> list[Curve]:
        rules, taste = self.tournament.setup.rules, self._taste_of_curves
        lowest = rules.prizes[0] if isinstance(rules, Edition) else 0
        values = {
            name: value_with_interval(tally, taste, lowest)
            for name, tally in totals.tallies.items()
        }

        def beats(best: Point, other: Point) -> bool:
            if taste.risk:
                return is_above(best, other)
            return is_shown_to_beat(totals, best.name, other.name)

        return list(filter(None, (curve_of(sweep, values, beats) for sweep in self.sweeps)))

    def _played(self, tournament: Tournament, numbers: range, what: str) -> tuple[Totals, bool]:
        with self.job.running(what) as runner, redirect_stdout(sys.stderr):  # for a bot that prints
            return tournament.play(numbers, runner)

    def _advice_command(self, mistake: Mistake) -> str:
        flags = given_flags({**self.flags, "--risk": self.flags["--risk"] or 0})
        return command_line("advise", self.game, *bot_studies.amounts_of(mistake), *flags)

    def _print_curves(self, curves: list[Curve]) -> None:
        for curve in curves:
            currency = self.tournament.setup.rules.currency
            bot_studies.print_curve(curve, self._taste_of_curves, currency)
            print()

    def _plot_curves(self, curves: list[Curve], path: Path) -> None:
        from frontends.plots.sweeps import plot_curves

        plot_curves(curves, self.tournament.setup.rules, self._taste_of_curves, path)

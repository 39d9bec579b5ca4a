from pathlib import Path

import attrs
import click

from engine.errors import BadFile
from engine.games.briefcases.view import View
from engine.store.logs.reader import read_log
from frontends.cli import options, tastes
from frontends.cli.latest import latest_log
from frontends.plots.files import check_plot_path
from frontends.reports.printing import print_json, print_sections, tell
from frontends.reports.progress import waiting
from frontends.scene.briefcases.review import Debrief
from sims.review.grading import review_games
from sims.review.tastes import ComparedTastes


@click.command(
    "review", epilog=options.example("review", "review game.jsonl --risk 1 --plot game.png")
)
@options.log
@tastes.risk
@tastes.wealth
@options.as_json
@options.plot
def command(
    log: Path | None, risk: float | None, wealth: str | None, as_json: bool, plot: Path | None
) -> None:
    """Grade each decision, and tell mistakes from luck.

    LOG is a saved game. The default is the one that was played last.
    """
    saved = read_log(log or latest_log())
    view = saved.table.view
    if not isinstance(view, View):
        raise BadFile(saved.path, "is not a game of Deal or No Deal, so it has no offers to review")
    if saved.notice:
        tell(saved.notice)
    edition = view.edition
    taste = tastes.taste_of(risk, wealth, edition.currency)
    taste.check_defined_for(edition.prizes[0])
    if plot:
        check_plot_path(plot)
    debrief = Debrief(
        view, ComparedTastes.of(edition, risk, tastes.wealth_given(risk, wealth, taste))
    )
    with waiting("Solving"):
        drafts = [] if as_json else list(debrief.drafts())
        review = debrief.review or review_games([view], taste)[0]
    if as_json:
        print_json(attrs.asdict(review))
    else:
        print_sections(drafts[-1])
    if plot:
        from frontends.plots.review import plot_review

        plot_review(review, edition, plot)

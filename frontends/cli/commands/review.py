from pathlib import Path

import click

from engine.errors import BadFile
from engine.games.briefcases.view import View
from engine.store.logs.reader import read_log
from frontends.cli import options, taste_flags
from frontends.cli.latest import latest_log
from frontends.plots.files import check_plot_path
from frontends.reports.printing import fields_of, print_json, print_message, print_sections
from frontends.reports.progress import progress
from frontends.scene.briefcases.review import review_sections
from sims.review.assessment import assess
from sims.review.grading import PlayedGame, review_games
from sims.review.tastes import ComparedTastes


@click.command(
    "review", epilog=options.example("review", "review game.jsonl --risk 1 --plot game.png")
)
@options.log
@taste_flags.risk
@taste_flags.wealth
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
        print_message(saved.notice)
    edition = view.edition
    taste = taste_flags.taste_of(risk, wealth, edition.currency)
    taste.check_defined_for(edition.prizes[0])
    if plot:
        check_plot_path(plot)
    game = PlayedGame(view, saved.table.header.seats.banker)
    if as_json:
        review = review_games([game], taste)[0]
        print_json(fields_of(review))
    else:
        compared = ComparedTastes.of(
            edition.prizes, taste_flags.own_taste(risk, wealth, edition.currency)
        )
        with progress("Reviewing") as on_progress:
            for found in assess(game, compared):
                on_progress(len(found.takers) / (len(view.offers) + 1))
        print_sections(review_sections(view, compared, found))
        assert found.review is not None
        review = found.review
    if plot:
        from frontends.plots.review import plot_review

        plot_review(review, edition, plot)

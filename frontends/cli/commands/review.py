from pathlib import Path

import click

from engine.errors import BadFile
from engine.games.briefcases.view import View
from engine.store.logs.reader import read_log
from engine.words.translation import _
from frontends.cli import options, taste_flags
from frontends.cli.latest import latest_log
from frontends.plots.files import check_plot_path
from frontends.printing.progress import progress
from frontends.printing.text import (
    fields_of,
    print_json,
    print_message,
    print_report,
    print_sections,
)
from frontends.screens.briefcases.review import review_drafts
from frontends.services.languages import use_language_for
from sims.review.grading import PlayedGame, review_games


@click.command(
    "review", epilog=options.example("review", "review game.jsonl --risk 1 --plot game.png")
)
@options.log
@taste_flags.risk
@taste_flags.wealth
@click.option(
    "--terms", is_flag=True, help="Also give each offer's figures, and the kind of player."
)
@options.as_json
@options.plot
@options.language
def command(
    log: Path | None,
    risk: float | None,
    wealth: str | None,
    terms: bool,
    as_json: bool,
    plot: Path | None,
) -> None:
    """Grade each decision, and tell mistakes from luck.

    LOG is a saved game. The default is the one that was played last.
    """
    saved = read_log(log or latest_log())
    view = saved.table.view
    if not isinstance(view, View):
        raise BadFile(saved.path, "is not a game of Deal or No Deal, so it has no offers to review")
    saved.table.check_allows_advice()
    if saved.notice:
        print_message(saved.notice)
    use_language_for(edition := view.edition)
    taste = taste_flags.taste_of(risk, wealth, edition.currency)
    taste.check_defined_for(edition.prizes[0])
    if plot:
        check_plot_path(plot)
    banker, updates = saved.table.header.seats.banker, saved.table.standing_updates()
    own = taste_flags.own_taste(risk or 0 if as_json else risk, wealth, edition.currency)
    if as_json:
        print_json(fields_of(review_games([PlayedGame(view, banker)], taste)[0]))
        if not plot:
            return
    with progress("Reviewing") as on_progress:
        for report in review_drafts(updates, view, banker, own, terms, quotes_risk=True):
            on_progress(report.progress)
    if not as_json:
        print_report(report)
        print()
        print_sections(report.terms if terms else report.terms[:1])
    if not as_json and own.risk is None:
        print_message(_("To find your taste for risk: dealhouse taste --quiz"))
    if plot:
        from frontends.plots.report import plot_report

        plot_report(report, plot)

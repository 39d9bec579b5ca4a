"""One saved game as a page to share: its review, its chart and every move."""

from collections.abc import Callable

from engine.core.table import Table
from engine.words.text import joined
from engine.words.translation import _
from frontends.html_pages.rendering import render_page
from frontends.printing.saved_game import caption, local_time, standing
from frontends.screens.presenting.game_folders import presenter_for
from sims.review.tastes import OwnTaste


def game_page(table: Table, taste: OwnTaste, on_progress: Callable[[float], None]) -> bytes:
    """The page's HTML. It is made from public events alone, so it gives no closed case away."""
    table.check_allows_advice()
    updates, review = table.standing_updates(), None
    if task := presenter_for(table).review(updates, table.view, taste):
        for review in task.results():
            on_progress(review.progress)
    return render_page(
        "game.html",
        title=caption(table),
        subtitle=joined(local_time(table.header.started), standing(table), between=" · "),
        review=review,
        moves_heading=_("Every move"),
        moves=[update.sentence for update in updates],
    )

"""A game in plain mode, with the advice that plain mode itself knows nothing of."""

from collections.abc import Callable

from engine.core.game import Command
from engine.core.table import Table
from engine.store.logs.live_games import LiveGame
from frontends.plain.lines import say
from frontends.plain.play import Helpers, play_plain, watch_plain
from frontends.reports.printing import print_sections, tell
from frontends.reports.saved_game import how_to_reopen
from frontends.scene.presenting.presenter import staging_for


def play_in_lines(sitting: LiveGame, bot: Callable[[], Command] | None) -> None:
    if sitting.notice:
        tell(sitting.notice)
    try:
        if bot:
            watch_plain(sitting.table, bot)
        else:
            play_plain(sitting.table, _helpers(sitting.table))
    except BaseException:
        tell(how_to_reopen(sitting.table, sitting.path))
        raise
    say(how_to_reopen(sitting.table, sitting.path))


def _helpers(table: Table) -> Helpers:
    def advice() -> None:
        from engine.games.briefcases.view import Phase
        from frontends.scene.briefcases.advice import counsel
        from sims.review.tastes import ComparedTastes

        view = table.view
        if view.phase is Phase.DECIDING:
            print_sections(
                *counsel(view.edition, view.prizes, view.offer, ComparedTastes.of(view.edition))
            )
        else:
            say("Ask again when there is an offer.")

    return {"advice": advice} if staging_for(table.game).is_solvable else {}

"""A game in plain mode, with the advice that plain mode itself knows nothing of."""

from collections.abc import Callable

from engine.game import Command
from engine.store.sittings import Sitting
from engine.table import Table
from frontends.cli.output import print_sections, tell
from frontends.plain.lines import say
from frontends.plain.play import Helpers, play_plain, watch_plain
from frontends.scene.stagings import staging_for
from frontends.scene.summary import farewell


def play_in_lines(sitting: Sitting, bot: Callable[[], Command] | None) -> None:
    if sitting.notice:
        tell(sitting.notice)
    try:
        if bot:
            watch_plain(sitting.table, bot)
        else:
            play_plain(sitting.table, _helpers(sitting.table))
    except BaseException:
        tell(farewell(sitting.table, sitting.path))
        raise
    say(farewell(sitting.table, sitting.path))


def _helpers(table: Table) -> Helpers:
    def advice() -> None:
        from engine.games.briefcases.view import Phase
        from frontends.scene.counsel import counsel
        from frontends.scene.judges import Judges

        view = table.view
        if view.phase is Phase.DECIDING:
            print_sections(*counsel(view.edition, view.prizes, view.offer, Judges.of(view.edition)))
        else:
            say("Ask again when there is an offer.")

    return {"advice": advice} if staging_for(table.game).is_solvable else {}

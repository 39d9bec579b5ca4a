"""Running a game or a replay on the frontend that was chosen."""

import sys
from collections.abc import Callable
from pathlib import Path

from engine.core.game import Command
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.logs.live_games import LiveGame
from frontends.cli.frontend import Frontend
from frontends.cli.plain_game import play_in_lines
from frontends.plain.lines import say
from frontends.plain.play import replay_plain
from frontends.reports.printing import tell
from frontends.reports.saved_game import how_to_reopen
from frontends.scene.toolkit.screen import Navigator


def show_game(
    sitting: LiveGame, frontend: Frontend, bot: Callable[[], Command] | None = None
) -> None:
    with sitting.table as table:
        if frontend.is_plain(table):
            play_in_lines(sitting, bot)
            return
        from frontends.app.application import open_game

        run_screens(frontend, lambda navigator: open_game(navigator, sitting, bot))


def resume_game(
    path: Path, frontend: Frontend, display: int = 0, full_screen: bool = False
) -> None:
    from engine.store.logs.reader import read_log

    if read_log(path).table.header.show is None:
        show_game(live_games.resume(path), frontend)
        return
    from engine.hosting.show import LiveShow
    from frontends.cli.hosting import run_show

    run_show(
        LiveShow.resume(path),
        plain=frontend is Frontend.PLAIN,
        display=display,
        full_screen=full_screen,
    )


def show_replay(table: Table, notice: str | None, frontend: Frontend) -> None:
    if frontend.is_plain(table):
        if notice:
            tell(notice)
        replay_plain(table)
        return
    from frontends.app.application import open_replay

    run_screens(frontend, lambda navigator: open_replay(navigator, table, notice))


def run_screens(frontend: Frontend, begin: Callable[[Navigator], None] = lambda _: None) -> None:
    """From the main menu, or from whatever `begin` opens on top of it."""
    from frontends.app.main_menu import at_main_menu

    preferences = None
    if frontend is Frontend.WINDOW:
        from frontends.app.preferences import Preferences

        preferences = Preferences()
    navigator = at_main_menu(preferences)
    begin(navigator)
    streams = sys.stdout, sys.stderr
    try:
        if frontend is Frontend.WINDOW:
            from frontends.window.app import Window

            Window(navigator).run()
        else:
            from frontends.terminal.app import run_terminal

            run_terminal(navigator)
    finally:
        sys.stdout, sys.stderr = streams  # a bot that never answered still has them redirected
        if sitting := navigator.last_game:
            if sitting.table.turn is None:
                say([*sitting.table.updates()][-1].sentence)
            say(how_to_reopen(sitting.table, sitting.path))

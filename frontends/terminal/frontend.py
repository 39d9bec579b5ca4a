"""The frontend `terminal`. It imports prompt_toolkit only once there is a terminal to use."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.core.table import Table
from engine.words.translation import _
from frontends.printing.text import print_message
from frontends.services.session import SavedSession

if TYPE_CHECKING:
    from frontends.services.application import Application


def can_show(table: Table | None = None) -> bool:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    can_draw = "█".encode(sys.stdout.encoding or "ascii", "ignore")
    if is_dumb or not (can_draw and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from frontends.screens.presenting.game_folders import presenter_for
    from frontends.screens.presenting.presentation import Moment
    from frontends.terminal.painter import fits

    try:
        width, height = os.get_terminal_size(sys.stdout.fileno())
    except OSError:  # Windows takes NUL for a terminal
        return False
    if fits(width, height, presenter_for(table).present(Moment(table.view)) if table else None):
        return True
    message = _(
        "A terminal of {width}x{height} is too small for the full screen, so this is plain mode.",
        width=width,
        height=height,
    )
    print_message(message)
    return False


def play(session: SavedSession) -> object:
    return menu(lambda app: app.open_game(session.game, session.bot))


def replay(session: SavedSession) -> object:
    return menu(lambda app: app.replay(session.game.table, session.game.notice))


def menu(begin: "Callable[[Application], None]" = lambda app: None) -> object:
    """Runs the main menu, with whatever `begin` opens on top of it. Returns any show to run."""
    from frontends.menus.main_menu import at_main_menu
    from frontends.terminal.app import run_terminal

    begin(app := at_main_menu())
    with app.running():
        run_terminal(app)
    return app.show

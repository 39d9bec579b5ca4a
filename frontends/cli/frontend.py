"""Choosing between the terminal, plain mode and the window."""

import os
import sys
from enum import Enum, auto

from engine.core.table import Table
from engine.errors import BadRequest
from frontends.reports.printing import tell


class Frontend(Enum):
    TERMINAL = auto()
    """Full screen where that can work, and plain where it cannot."""
    PLAIN = auto()
    WINDOW = auto()

    @classmethod
    def chosen(cls, *, plain: bool = False, window: bool = False) -> "Frontend":
        """Finds out that there is no display before any game is begun."""
        if plain and window:
            raise BadRequest("Give --plain or --window, not both.")
        if window:
            from frontends.window.display import check_display

            check_display()
        return cls.WINDOW if window else cls.PLAIN if plain else cls.TERMINAL

    def is_plain(self, table: Table | None = None) -> bool:
        return self is Frontend.PLAIN or (self is Frontend.TERMINAL and not has_full_screen(table))


def has_full_screen(table: Table | None = None) -> bool:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if is_dumb or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from frontends.terminal.painter import fits

    try:
        width, height = os.get_terminal_size(sys.stdout.fileno())
    except OSError:  # Windows takes NUL for a terminal
        return False
    if fits(width, height, *((table.game, table.view) if table else (None, None))):
        return True
    tell(f"A terminal of {width}x{height} is too small for the full screen, so this is plain mode.")
    return False

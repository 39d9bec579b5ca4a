"""The lines that a player can share after the daily game."""

from datetime import date

from engine.core.table import Table
from engine.words.translation import _, ngettext
from frontends.printing.text import print_line
from frontends.screens.presenting.game_folders import presenter_for


def lines_to_share(table: Table) -> list[str]:
    """The lines to share. There are none unless the game is a finished first try."""
    if not (day := table.header.origin.daily) or table.turn:
        return []
    from engine import daily  # other games end without it

    tries = daily.first_tries()
    days = daily.streak(tries.values(), date.fromisoformat(day)) if day in tries else 0
    return [
        "Dealhouse · " + _("Daily game {date}", date=day),
        *presenter_for(table).lines_to_share(table.view),
        ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days),
    ]


def print_lines_to_share(table: Table) -> None:
    if lines := lines_to_share(table):
        for line in ("", *lines, ""):
            print_line(line)

"""A saved game in a few words."""

from datetime import datetime
from pathlib import Path

from engine.amounts.formatting import format_amount
from engine.core.table import Table
from engine.words.text import joined
from frontends.reports.command_line import command_line


def standing(table: Table) -> str:
    if ending := table.ending:
        return f"won {format_amount(ending.winnings, table.header.rules.currency)}"
    chapter = table.game.chapter(table.view).lower()
    if table.game.wrap_up(table.view) is not None:
        return "settled, but not yet revealed"
    return f"unfinished ({chapter})" if chapter else "unfinished"


def caption(table: Table) -> str:
    header = table.header
    whose = {"fork": "what if", "bot": "bot", "import": header.id}.get(
        header.origin.kind, header.contestant
    )
    return joined(header.rules.name, whose, between=" · ")


def local_start(table: Table) -> str:
    try:
        return f"{datetime.fromisoformat(table.header.started).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return table.header.started[:16]


def how_to_reopen(table: Table, path: Path) -> str:
    """Where the game is saved, and the command that picks it up."""
    if table.turn is None:
        return f"To watch the game again: {command_line('replay', path)}"
    return f"The game is saved. To go on with it: {resume_command(path)}"


def resume_command(path: Path) -> str:
    return command_line("resume", path)

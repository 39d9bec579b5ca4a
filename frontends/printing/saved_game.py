"""A saved game in a few words."""

from datetime import datetime
from pathlib import Path

from engine.amounts.formatting import format_amount
from engine.core.table import Table
from engine.errors import BadRequest
from engine.words.text import joined
from engine.words.translation import _
from frontends.printing.command_line import command_line
from frontends.screens.presenting.game_folders import presenter_for


def standing(table: Table) -> str:
    if (net := getattr(table.ending, "net", None)) is not None:
        amount = format_amount(abs(net), table.header.rules.currency)
        result = _("{amount} ahead") if net > 0 else _("{amount} down") if net else _("broke even")
        return result.format(amount=amount)
    if ending := table.ending:
        return _("won {prize}", prize=presenter_for(table).winnings(table.view, ending))
    if table.game.wrap_up(table.view) is not None:
        return _("settled, but not yet revealed")
    chapter = table.game.chapter(table.view)
    return _("unfinished ({chapter})", chapter=chapter) if chapter else _("unfinished")


def caption(table: Table) -> str:
    header = table.header
    origin = {"fork": _("what if"), "bot": _("bot"), "import": header.id}.get(header.origin.kind)
    name = (
        _("Daily game {date}", date=day) if (day := header.origin.daily) else _(header.rules.name)
    )
    return joined(name, origin, header.player_name, between=" · ")


def local_time(started: str) -> str:
    try:
        return f"{datetime.fromisoformat(started).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return started[:16]


def how_to_reopen(table: Table, path: Path) -> str:
    """Where the game is saved, and the command that picks it up."""
    if table.turn is None:
        return _("To watch the game again: {command}", command=command_line("replay", path))
    return _("The game is saved. To go on with it: {command}", command=resume_command(table, path))


def resume_command(table: Table, path: Path) -> str:
    banker = ("--banker", name) if (name := table.outside_banker) else ()
    return command_line("resume", path, *banker)


def banker_needed(error: BadRequest, table: Table, path: Path) -> BadRequest:
    advice = _("If you trust that code, type: {command}", command=resume_command(table, path))
    return BadRequest(f"{error} {advice}")

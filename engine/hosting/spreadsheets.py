"""The lists of winners and marks that are saved beside a show."""

from pathlib import Path

from engine.errors import BadFile
from engine.hosting.show_table import ShowTable
from engine.show.events import AnswerMarked
from engine.show.state import ShowState
from engine.words.translation import _


def spreadsheet_path(show_file: Path, name: str) -> Path:
    return show_file.with_name(f"{show_file.stem}-{name}.csv")


def check_show_holds_its_spreadsheets(path: Path, show: ShowTable) -> None:
    """They are made from the show, so one with more rows means that part of the show is lost."""
    plan, events = show.header.plan, (one for move in show.recorded_moves for one in move.events)
    most_rows = {
        "winners": len(show.tables) + (len(plan.teams) if plan.takes_turns else 0),
        "marks": sum(isinstance(event, AnswerMarked) for event in events),
    }
    for name, most in most_rows.items():
        sheet = spreadsheet_path(path, name)
        if _count_rows(sheet) > most:
            cause = _(
                "results that are in {sheet} are missing from this show. Put its files back as "
                "they were, or move that spreadsheet away to go on without them. Nothing has been "
                "changed.",
                sheet=sheet.name,
            )
            raise BadFile(path, cause)


def _count_rows(sheet: Path) -> int:
    """Below the headings."""
    try:
        return sum(1 for line in sheet.read_bytes().splitlines()[1:] if line.strip(b",; \t"))
    except OSError:
        return 0


def mark_rows(show: ShowState) -> list[dict[str, object]]:
    return [
        {
            "game": game.number,
            "team": mark.team,
            "question": show.plan.questions[mark.question].text,
            "answer": " | ".join(show.plan.questions[mark.question].answers),
            "result": "right" if mark.right else "wrong",
        }
        for game in show.games
        for mark in game.marks
    ]

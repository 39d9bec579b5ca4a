"""The lists of winners and marks that are saved beside a show."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from engine.errors import BadFile
from engine.hosting.show_table import ShowTable
from engine.show.events import AnswerMarked
from engine.show.phones.events import AnswersClosed
from engine.show.plan import LETTERS
from engine.show.state import ShowState
from engine.store.files import CANNOT_WRITE, file_error
from engine.store.sheets.writer import write_rows
from engine.words.language import decimal_mark
from engine.words.translation import _


def spreadsheet_path(show_file: Path, name: str) -> Path:
    return show_file.with_name(f"{show_file.stem}-{name}.csv")


def save_spreadsheet(path: Path, rows: list[dict[str, object]]) -> None:
    if rows:
        # Where the comma marks decimals, Excel expects semicolons between the cells.
        write_rows(path, rows, ";" if decimal_mark() == "," else ",")
    else:  # all that it listed has been taken back
        with file_error(path, CANNOT_WRITE):
            path.unlink(missing_ok=True)


def check_show_holds_its_spreadsheets(path: Path, show: ShowTable) -> None:
    """They are made from the show, so one with more rows means that part of the show is lost."""
    plan, joins = show.header.plan, show.state.crowd.joins
    counts = Counter(type(event) for move in show.recorded_moves for event in move.events)
    most_rows = {
        "winners": len(show.tables) + (len(plan.teams) if plan.takes_turns else 0),
        "marks": counts[AnswerMarked] + joins * counts[AnswersClosed],
        "results": joins,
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
    if show.plan.phones:
        return list(_marks_from_phones(show))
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


def _marks_from_phones(show: ShowState) -> Iterator[dict[str, object]]:
    for ballot in show.crowd.ballots:
        if ballot.question is None:
            continue
        question = show.plan.questions[ballot.question]
        choices = dict(zip(LETTERS, question.choices, strict=False))
        for number, given in ballot.answers.items():
            if person := show.crowd.people.get(number):
                yield {
                    "game": ballot.game,
                    "team": person.team,
                    "question": question.text,
                    "answer": " | ".join(question.answers),
                    "result": "right" if number in ballot.right else "wrong",
                    "player": person.name,
                    "given": choices.get(given, given),
                }

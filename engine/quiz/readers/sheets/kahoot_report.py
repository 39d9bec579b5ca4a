"""Kahoot's report of a game, whose raw sheet has a row for each player and question."""

import re
from itertools import combinations

from engine.quiz.readers.entries import LONGEST_READ, Entry, not_a_choice, one_line
from engine.quiz.readers.markup import from_html, has_html
from engine.quiz.readers.question_types import is_typed, take_type
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.translation import _


def is_raw_report(sheet: Sheet) -> bool:
    headings = set(map(key_of, sheet.headings.cells))
    is_of_a_game = "rawreportdata" in key_of(sheet.name) or headings & {
        "player",
        "correctincorrect",
    }
    return {"question", "correctanswers"} <= headings and bool(is_of_a_game)


def are_sheets_of_a_report(names: list[str]) -> bool:
    keys = set(map(key_of, names))
    return (
        bool(keys & {"kahootsummary", "rawreportdatadata"}) or {"overview", "finalscores"} <= keys
    )


def read_report(sheet: Sheet) -> list[Entry]:
    """Reads each question once. No column about the players is looked at."""
    number, question = sheet.column("questionnumber"), sheet.column("question")
    first_rows = dict[tuple[str, str], Row]()
    for row in sheet.rows:
        if row[question] and row.cells != sheet.headings.cells:
            first_rows.setdefault((key_of(row[number]), one_line(row[question])), row)
    return [_entry(sheet, row) for row in first_rows.values()]


def _entry(sheet: Sheet, row: Row) -> Entry:
    def cell(heading: str) -> str:
        text = row.shown(sheet.column(heading))[:LONGEST_READ]
        text = from_html(text).text if has_html(text) else one_line(text)
        return "" if text == "-" else text

    choices = [text for number in range(1, 7) if (text := cell(f"answer{number}"))]
    entry = Entry(_("Row {row}", row=row.number), cell("question"), choices)
    type_name = re.sub(r"^\d+", "", cell("questionnumber"))  # as in "1 Quiz"
    take_type(entry, type_name)
    if entry.error or not (mark := cell("correctanswers")):
        return entry
    # A choice may have commas of its own, so the cell is not simply split at them.
    fitting = [
        list(some)
        for count in range(1, len(choices) + 1)
        for some in combinations(dict.fromkeys(choices), count)
        if _parts(mark) == _parts(",".join(some))
    ]
    if mark in choices or not choices:
        entry.answers = [mark]
    elif len(fitting) == 1:
        entry.answers = fitting[0]
    else:
        entry.error = not_a_choice(mark)
    if is_typed(type_name):
        entry.choices = []
    return entry


def _parts(text: str) -> list[str]:
    return sorted(re.split(r"\s*[,;]\s*", text))

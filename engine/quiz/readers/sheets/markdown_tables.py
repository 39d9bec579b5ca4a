"""The tables of a Markdown text, as sheets."""

import re
from collections.abc import Iterator
from pathlib import Path

from engine.quiz.formulas import FORMULA
from engine.quiz.readers.entries import LONGEST_READ
from engine.quiz.readers.markup import Placeholders, from_markdown
from engine.quiz.readers.sheets.headings import find_columns, is_heading
from engine.store.sheets.sheet import Row, Sheet

_TABLE = re.compile(r"^.*\|.*\n(?=.*\|)[ |:]*-[-|: ]*(\n.*\|.*)+", re.MULTILINE)
_RULE = re.compile(r"-:? ?\||\| ?:?-")


def split_off_tables(path: Path, text: str) -> tuple[list[Sheet], str]:
    """The tables that hold questions, and the text with blank lines in their place."""
    if not _RULE.search(text):
        return [], text
    sheets, lines = [], [line[:LONGEST_READ].rstrip() for line in text.split("\n")]
    text = "\n".join(lines)
    for table in _TABLE.finditer(text):
        start = text.count("\n", 0, table.start())
        end = start + table[0].count("\n") + 1
        rows = list(_rows(path, lines[start:end], start + 1))
        if rows[1:] and is_heading(rows[0].cells):
            sheet = Sheet([], rows[0], rows[1:])
            question = find_columns(sheet).question
            if not all(re.fullmatch(r"Q?\d+\.?", row[question]) for row in sheet.rows):  # a key
                sheets.append(sheet)
                lines[start:end] = [""] * (end - start)
    return sheets, "\n".join(lines)


def _rows(path: Path, lines: list[str], first_number: int) -> Iterator[Row]:
    """Splits a table's lines into cells.

    Markdown's own parser would drop the spare cells of a row that has slipped sideways.
    """
    for number, line in enumerate(lines, first_number):
        kept = Placeholders()
        line = FORMULA.sub(lambda one: one[0] if " | " in one[0] else kept.hide(one[0]), line)  # noqa: B023
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        if number != first_number + 1:
            texts = (re.sub("<br ?/?>", " ", kept.restore(cell)) for cell in cells)
            yield Row(path, number, list(map(from_markdown, texts)))

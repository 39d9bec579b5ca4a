"""A list of prizes that has their names, and perhaps their quantities, but no values."""

import re
from pathlib import Path

from engine.amounts.parsing import parse_whole
from engine.errors import BadFile, BadRequest
from engine.games.briefcases.edition_file import LONGEST_LABEL
from engine.store.sheets import lists
from engine.store.sheets.prize_columns import (
    MOST_ROWS,
    is_only_a_heading,
    is_total,
    is_value,
    quantity_in,
    role_of,
)
from engine.store.sheets.reader import read_book
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.text import printable, quoted
from engine.words.translation import _

_TITLE = re.compile(
    r".*:|# .*|prize,.*|.*\b(prizes|prize list|rewards|preise|gewinne|prijzen)\b.*", re.IGNORECASE
)
_RANKS, _NUMBERS = ("rank", "place", "platz", "rang", "plaats"), ("no", "nr", "number", "nummer")
_BETWEEN_CELLS = re.compile(r"[;|]|(?<!\d),|,(?!\d{3}\b)")
_WITH_A_COUNT = re.compile(r"\d+ ?[x×] \D.*|.*\D [x×] ?\d+|.* \((\d+ ?[x×]|[x×] ?\d+)\)")

Names = tuple[list[str], list[str]]
"""The names, and sentences that say how the sheet was understood."""


def read_prize_names(path: Path, *, best_first: bool = False) -> Names:
    """Reads the names of prizes. A sheet with values gives none.

    The rows keep their order, unless a column ranks them. Then `best_first` says which way.
    """
    book = read_book(path, _is_row_of_headings)
    if book.sheets:
        names, notes = _from_table(book.sheets[0], best_first)
    elif (book := read_book(path, lambda cells: True)).sheets:
        is_text = book.text is not None
        names, notes = _from_one_column(lists.all_rows(book.sheets[0]), is_text=is_text)
    else:
        raise BadFile(path, _("has no prizes"))
    return (names, [*lists.about_other_sheets(book), *notes]) if names else ([], [])


def _is_row_of_headings(cells: list[str]) -> bool:
    """Whether a row holds headings, unlike the title "Prizes, spring fair" or "Gift, wrapped"."""
    filled = list(filter(None, cells))
    is_half_known = len(filled) == 2 and not role_of(filled[1])
    is_prose = is_half_known and filled[0].istitle() and filled[1].islower()
    is_title = is_half_known and _TITLE.fullmatch(filled[0])
    is_known = any(map(_names_prizes, filled)) and not any(is_value(one, None) for one in filled)
    return len(cells) > 1 and is_known and not (is_prose or is_title)


def _names_prizes(heading: str) -> bool:
    return is_only_a_heading(heading) and role_of(heading) in ("prize", "label")


def _are_mostly_values(cells: list[str]) -> bool:
    return 2 * sum(is_value(cell, None) for cell in cells) >= len(cells)


def _from_table(sheet: Sheet, best_first: bool) -> Names:
    headings = sheet.headings
    rows = [row for row in lists.without_rules(sheet.rows) if row.cells != headings.cells]
    totals = [row for row in rows if is_total(row)]
    rows = [row for row in rows if not is_total(row)]
    cells = {
        column: [cell for row in rows for cell in row.cells[column : column + 1] if cell]
        for column in lists.filled_columns(rows)
    }
    roles = {column: role_of(headings[column]) for column in cells}
    numeric = [column for column in cells if _are_mostly_values(cells[column])]
    labels = [column for column in cells if _names_prizes(headings[column])]
    has_values = any(roles[column] not in ("quantity", "other") for column in numeric)
    if has_values or "value" in roles.values() or not labels:
        return [], []
    label = min(labels, key=lambda column: roles[column] != "prize")  # "Name" may be the donor's
    quantity = next((column for column in cells if roles[column] == "quantity"), None)
    rank = next((column for column in numeric if key_of(headings[column]) in _RANKS), None)
    for column in numeric:
        if key_of(headings[column]) in _NUMBERS and len(set(cells[column])) < len(cells[column]):
            cause = _('{column} may hold quantities. If it does, call it "Quantity"')
            raise headings.fault(cause.format(column=lists.column_name(headings, column)))
    notes = lists.about_titles(sheet.above)
    notes += lists.about_other_columns(headings, rows, (label, quantity, rank))
    notes += (_("Row {row} is left out, as it is a total.", row=row.number) for row in totals)
    if rank is not None:
        rows.sort(key=lambda row: _rank(row, rank), reverse=not best_first)
        notes.append(_("The order is from {column}.", column=lists.column_name(headings, rank)))
    names: list[str] = []
    for row in rows:
        lists.check_for_strays(sheet, row)
        if count := quantity_in(row, quantity):
            names += [_name(row, row.shown(label))] * count
            notes += _warnings_about(row, label)
        else:
            notes.append(_("Row {row} is left out, as its quantity is 0.", row=row.number))
    return names, notes


def _rank(row: Row, column: int) -> int:
    try:
        return parse_whole(row[column].rstrip("."), 1, MOST_ROWS)
    except BadRequest as error:
        raise row.fault(str(error)) from None


def _from_one_column(rows: list[Row], *, is_text: bool) -> Names:
    """Reads one name from each row. A line of text is kept whole, so "Wine, red" is one name."""
    rows = [Row(row.path, row.number, _filled_cells(row, is_text)) for row in rows]
    rows = lists.without_rules(rows)
    start = _first_prize([lists.text_of(row) for row in rows])
    titles, rows = rows[:start], rows[start:]
    tabular = sum(_is_a_row_of_cells(row.cells[0]) for row in rows) if is_text else 0
    if any(len(row.cells) > 1 for row in rows) or 2 * tabular >= len(rows):
        return [], []
    texts = [lists.without_marker(row.cells[0]) or row.cells[0] for row in rows]
    is_under_value = role_of(texts[0]) == "value" and all(re.search(r"\d", t) for t in texts[1:])
    if _are_mostly_values(texts) or (is_under_value and is_only_a_heading(texts[0])):
        return [], []
    if len(rows) == 1 and _BETWEEN_CELLS.search(texts[0]):
        raise rows[0].fault(_("this may be several prizes. Put each on a line of its own"))
    notes = lists.about_titles(row for row in titles if not _names_prizes(row.cells[0]))
    notes += (warning for row in rows for warning in _warnings_about(row, 0))
    return [_name(row, lists.without_marker(row.shown(0))) for row in rows], notes


def _first_prize(texts: list[str]) -> int:
    """The place of the first prize, below any title and heading.

    Its place below any title and heading. Among prizes, "Gift" and "Cash" are prizes too.
    """
    for place, text in enumerate(texts[:3]):
        if _names_prizes(text) and (not place or key_of(text) not in ("gift", "reward")):
            return place + 1
    return 1 if texts[1:] and _TITLE.fullmatch(texts[0]) else 0


def _filled_cells(row: Row, is_text: bool) -> list[str]:
    """A row's cells, without the empty columns around a name or a bullet before a tab."""
    cells = [cell.strip(",;| ") if is_text else cell for cell in row.cells]
    cells = [re.sub(r'^"([^"]*)"$', r"\1", cell) if is_text else cell for cell in cells]
    return [cell for cell in cells if cell and (not is_text or lists.without_marker(cell + " "))]


def _is_a_row_of_cells(line: str) -> bool:
    """Whether it is like `Pen,2` or `Pen; 2 tokens`, and not like `Wine, red`."""
    first, *others = _BETWEEN_CELLS.split(line)
    is_cell = (not one.startswith(" ") or re.match(r"\W*\d", one) for one in others)
    return bool(others) and (any(is_cell) or any(is_value(one, None) for one in (first, *others)))


def _name(row: Row, text: str) -> str:
    name = printable(" ".join(text.split()))
    if not name:
        raise row.fault(_("this prize has no name"))
    if len(name) > LONGEST_LABEL:
        cause = _("{text} is longer than {most} characters", text=quoted(name), most=LONGEST_LABEL)
        raise row.fault(cause)
    return name


def _warnings_about(row: Row, column: int) -> list[str]:
    if _WITH_A_COUNT.fullmatch(row[column]):
        sentence = _(
            'Row {row}, {text}, is taken for one prize. For several, add a column "Quantity".'
        )
        return [sentence.format(row=row.number, text=quoted(row[column]))]
    return [warning] if (warning := row.warning_about(column)) else []

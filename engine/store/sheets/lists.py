"""What the readers of lists share: bullets, titles, and the sentences on what is left out."""

import re
from collections.abc import Iterable

from engine.store.sheets.reader import Book
from engine.store.sheets.sheet import Row, Sheet, letter_of
from engine.words.text import listed, quoted
from engine.words.translation import _

_MARKER = re.compile(r"[-*+–—]\s+|[•·◦▪●○‣\uf0b7]\s*|\(?\d{1,3}[.)](?!\d)\s*")
_RULE = re.compile(r"[-–—_=*~:|,;.•· ]*|```\w*")


def without_marker(text: str) -> str:
    """Takes off a bullet, or a number such as `1.` or `2)`."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def all_rows(sheet: Sheet) -> list[Row]:
    """Every row including the first, for a sheet that turns out to have no headings."""
    return [*sheet.above, sheet.headings, *sheet.rows]


def text_of(row: Row) -> str:
    return " ".join(filter(None, row.cells))


def without_rules(rows: Iterable[Row]) -> list[Row]:
    """Leaves out the rows that only draw a line, or a fence of Markdown."""
    return [row for row in rows if not _RULE.fullmatch(text_of(row))]


def about_titles(rows: Iterable[Row]) -> list[str]:
    return [
        _("Row {row}, {text}, is taken for a title.", row=row.number, text=quoted(text_of(row)))
        for row in rows
    ]


def about_other_sheets(book: Book) -> list[str]:
    """A note that names the other sheets, for a book of which only the first is read."""
    names = [*(sheet.name for sheet in book.sheets[1:]), *book.other_sheets]
    return [*(_("The sheet {name} is left out.", name=quoted(one)) for one in names), *book.hidden]


def column_name(headings: Row | None, column: int) -> str:
    heading = headings[column] if headings else ""
    letter = _("column {letter}", letter=letter_of(column))
    return f"{letter} ({quoted(heading)})" if heading else letter


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def about_other_columns(
    headings: Row | None, rows: Iterable[Row], used: Iterable[int | None]
) -> list[str]:
    left_out = sorted(set(filled_columns(rows)).difference(used))
    names = listed(column_name(headings, column) for column in left_out)
    return [_("Left out: {columns}.", columns=names)] if left_out else []


def check_for_strays(sheet: Sheet, row: Row) -> None:
    """Refuses a row with cells beyond the headings.

    A comma in a cell with no quotes pushes the rest of the row to the right.
    """
    if sheet.is_split_at_commas and (strays := sheet.strays(row)):
        raise row.fault(
            _(
                "{cell} is beyond the last column. If a cell has a comma in it, put it in "
                "double quotes",
                cell=quoted(strays[0]),
            )
        )

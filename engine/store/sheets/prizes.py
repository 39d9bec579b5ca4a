"""A list of prizes in a spreadsheet, with or without headings."""

from pathlib import Path

from engine.amounts.parsing import currency_sign, parse_amount, parse_whole
from engine.errors import BadFile, BadRequest
from engine.store.sheets.reader import Row, Sheet, key_of, read_sheets

Prize = tuple[str, int]
"""A label, which may be empty, and cents."""
_SURELY_VALUE = ("value", "amount", "worth", "price", "points", "cost")
_VALUE = (*_SURELY_VALUE, "prize", "prizes")  # which may also be a title, or head the labels
_LABEL = ("label", "name", "prize", "item", "description")
_COPIES = ("quantity", "qty", "count", "copies")


def read_prizes(path: Path, currency: str | None) -> tuple[list[Prize], str | None]:
    """The prizes, and their currency if it is given or the sheet names it."""

    def has_amount(cells: list[str]) -> bool:
        return any(_is_amount(cell, currency) for cell in cells)

    def is_heading(cells: list[str]) -> bool:
        return any(key_of(cell) in _SURELY_VALUE + _COPIES for cell in cells) and not has_amount(
            cells
        )

    # Headings are looked for first, or the row `25,1` of a CSV file would pass for one amount.
    sheets = read_sheets(path, is_heading) or read_sheets(path, has_amount)
    if not sheets:
        raise BadFile(
            path, "has no prizes. Expected a column of amounts, or columns called label and value"
        )
    sheet = sheets[0]
    rows, label, value, copies = _columns(path, sheet, currency)
    currency = currency or next(filter(None, (currency_sign(row[value]) for row in rows)), None)
    prizes: list[Prize] = []
    for row in rows:
        is_total = any(key_of(cell) in ("total", "sum") for cell in row.cells)
        repeats_the_headings = row.cells == sheet.headings.cells != rows[0].cells
        if is_total or repeats_the_headings:
            continue
        try:
            cents = parse_amount(row[value], currency, sheet.decimal_mark)
            quantity = parse_whole(row[copies] or "1", 0, 99)
        except BadRequest as error:
            raise BadFile(path, str(error), row.number) from None
        prizes += [(row[label], cents)] * quantity
    if not prizes:
        raise BadFile(path, "has headings, but no prizes under them")
    return prizes, currency


def _is_amount(text: str, currency: str | None) -> bool:
    try:
        parse_amount(text, currency, ".")
    except BadRequest:
        return False
    return True


def _columns(
    path: Path, sheet: Sheet, currency: str | None
) -> tuple[list[Row], int | None, int, int | None]:
    """The rows of prizes, and the columns of their labels, values and quantities."""
    if (value := sheet.column(*_VALUE)) is not None:
        label = sheet.column(*_LABEL)
        return sheet.rows, None if label == value else label, value, sheet.column(*_COPIES)
    first = sheet.headings
    amounts = [column for column, cell in enumerate(first.cells) if _is_amount(cell, currency)]
    if not amounts:
        raise BadFile(path, "has no column called value", first.number)
    if len(amounts) > 1:
        raise BadFile(
            path,
            "has more than one number: put the heading `value` above the right one",
            first.number,
        )
    label = next(
        (column for column, cell in enumerate(first.cells) if cell and column != amounts[0]), None
    )
    return [first, *sheet.rows], label, amounts[0], None

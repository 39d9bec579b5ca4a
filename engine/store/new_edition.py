"""Writing a commented edition file, with prizes from a spreadsheet if there is one."""

import json
from pathlib import Path

from engine.errors import BadFile, BadRequest
from engine.money import to_units
from engine.store.rule_files import setup_from_text
from engine.store.spreadsheet_reader import Row, Sheet, key_of, read_sheets
from engine.store.spreadsheet_writer import write_new
from engine.text import printable, quoted
from engine.typed_amounts import currency_sign, parse_amount

Prize = tuple[str, int]
_VALUE = ("value", "amount", "worth", "price", "points", "cost", "prize", "prizes")
_LABEL = ("label", "name", "prize", "item", "description")
_COPIES = ("quantity", "qty", "count", "copies")
_USUAL = [("", 100 * dollars) for dollars in (1, 2, 5, 10, 15, 20, 30, 50, 75, 100, 250, 500)]
_TEMPLATE = """\
# An edition for Dealhouse. Try it with `dealhouse play`, and run it with `dealhouse host`.

# The show's title.
name = {name}

# A sign such as "$" or "€", or a word such as "points".
currency = {currency}

# 3 to 50 prizes, in any order. Each is an amount, such as 5, "1,000" or "50p", or a thing:
#     {{ label = "Homework pass", value = 5 }},
# The value of a thing is what the banker goes by.
prizes = [
{prizes}
]

# Whether a thing is shown with its value.
show_values = false

# Whether the last refusal is followed by the offer of a swap.
swap = true

# How many cases are opened before each offer. They add up to two fewer than the prizes.
# Left out, they are worked out from the prizes.
# rounds = {rounds}

# The offers that are suggested to a host, and made to a player alone.
[banker]
kind = "share"
# Each round's offer, as a percentage of the mean of the prizes left.
# percent = {percent}
# Offers are multiples of this.
step = {step}
"""


def write_edition(path: Path, prizes_file: Path | None = None, currency: str | None = None) -> None:
    prizes, sign = _read_prizes(prizes_file, currency) if prizes_file else (_USUAL, None)
    is_whole = max(cents for _, cents in prizes) >= 1000 and not any(
        cents % 100 for _, cents in prizes
    )
    fields = {
        "name": _string(
            path.stem.replace("_", " ").replace("-", " ").strip().capitalize()[:80] or "Show"
        ),
        "currency": _string(currency or sign or "$"),
        "prizes": "\n".join(map(_entry, prizes)),
        "step": 1 if is_whole else 0.01,
    }
    try:
        edition = setup_from_text(path, _TEMPLATE.format(**fields, rounds="", percent="")).rules
    except BadFile as error:
        raise BadFile(prizes_file or path, error.cause) from None
    percent = list(map(round, edition.banker.percent))
    write_new(path, _TEMPLATE.format(**fields, rounds=list(edition.rounds), percent=percent))


def _string(text: str) -> str:
    return json.dumps(printable(" ".join(text.split())), ensure_ascii=False)


def _entry(prize: Prize) -> str:
    label, value = prize[0], to_units(prize[1])
    return f"    {{ label = {_string(label)}, value = {value} }}," if label else f"    {value},"


def _is_amount(text: str, currency: str | None) -> bool:
    try:
        parse_amount(text, currency, ".")
    except BadRequest:
        return False
    return True


def _read_prizes(path: Path, currency: str | None) -> tuple[list[Prize], str | None]:
    def begins_the_list(cells: list[str]) -> bool:
        is_heading = any(key_of(cell) in _VALUE[:-2] for cell in cells)
        return is_heading or any(_is_amount(cell, currency) for cell in cells)

    sheets = read_sheets(path, begins_the_list)
    if not sheets:
        raise BadFile(
            path, "has no prizes. Expected a column of amounts, or columns called label and value"
        )
    sheet = sheets[0]
    rows, label, value, copies = _columns(path, sheet, currency)
    currency = currency or next(filter(None, (currency_sign(row[value]) for row in rows)), None)
    prizes: list[Prize] = []
    for row in rows:
        if (
            any(key_of(cell) in ("total", "sum") for cell in row.cells)
            or row.cells == sheet.headings.cells != rows[0].cells
        ):
            continue
        try:
            cents = parse_amount(row[value], currency, sheet.decimal_mark)
        except BadRequest as error:
            raise BadFile(path, str(error), row.number) from None
        if not (row[copies] or "1").isdecimal() or len(row[copies]) > 2:
            raise BadFile(
                path, f"expected a quantity from 0 to 99, found {quoted(row[copies])}", row.number
            )
        prizes += [(row[label], cents)] * int(row[copies] or 1)
    if not prizes:
        raise BadFile(path, "has headings, but no prizes under them")
    return prizes, currency


def _columns(
    path: Path, sheet: Sheet, currency: str | None
) -> tuple[list[Row], int | None, int, int | None]:
    """The rows of prizes, and the columns of their labels, values and quantities."""
    if (value := sheet.column(*_VALUE)) is not None:
        label = sheet.column(*_LABEL)
        return sheet.rows, None if label == value else label, value, sheet.column(*_COPIES)
    first = sheet.headings
    amounts = [column for column, cell in enumerate(first.cells) if _is_amount(cell, currency)]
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

"""A list of prizes in a spreadsheet, with or without headings."""

import warnings
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import attrs

from engine.amounts.formatting import format_amount
from engine.amounts.parsing import currency_sign, written_currency
from engine.errors import BadFile, BadRequest
from engine.store.sheets import lists
from engine.store.sheets.prize_columns import (
    MOST_ROWS,
    Columns,
    currency_in,
    find_columns,
    is_total,
    is_value,
    quantity_in,
    role_of,
)
from engine.store.sheets.prize_names import read_prize_names
from engine.store.sheets.reader import read_book
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.text import printable
from engine.words.translation import N_, _, ngettext

Prize = tuple[str, int]
"""A label, which may be empty, and cents."""

MOST_REAL_PRIZES = 250

_SOURCES = (
    N_("Names are from {column}."),
    N_("Values are from {column}."),
    N_("Quantities are from {column}."),
)


class PrizeList(NamedTuple):
    path: Path
    prizes: list[Prize]
    currency: str | None
    """The currency, if it was given or the sheet shows it."""
    report: list[str]
    """Sentences that say how the sheet was understood."""
    are_values_certain: bool = True
    """False if the values are small numbers with no heading, which could be places or quantities.
    """


class _Entry(NamedTuple):
    row: Row
    label: str
    cents: int
    quantity: int


def read_prizes(path: Path, currency: str | None = None, named: Columns | None = None) -> PrizeList:
    sheet, report = _find_sheet(path, currency, named := named or Columns())
    rows = [row for row in sheet.rows if row.cells != sheet.headings.cells]
    if not rows:
        raise BadFile(path, _("has headings, but no prizes under them"))
    sample = rows[:MOST_ROWS]
    label, value, quantity = places = find_columns(sheet.headings, sample, named, currency)
    if sum(row[quantity] != "0" for row in rows) > MOST_ROWS:
        raise BadFile(path, _("has more than the limit of {most} rows", most=MOST_ROWS))
    totals = [row for row in rows if is_total(row)]
    rows = [row for row in rows if row not in totals]
    currency = currency or _currency_of(rows, value) or currency_in(sheet.headings[value])
    entries = [_entry(sheet, row, places, currency) for row in rows]
    if len(entries) > 2 and _is_sum(entries[-1], entries[:-1]):
        if label is not None and not entries[-1].label and all(e.label for e in entries[:-1]):
            totals.append(entries.pop().row)
        else:
            cause = _("this prize is worth as much as all the others. Delete it if it is a total.")
            warnings.warn(str(entries[-1].row.fault(cause)), stacklevel=2)
    if totals:
        _check_total(sheet, totals[-1], value, currency, entries)
    prizes = [(entry.label, entry.cents) for entry in entries for _copy in range(entry.quantity)]
    if not prizes:
        raise BadFile(path, _("has headings, but no prizes under them"))
    total = format_amount(sum(cents for _label, cents in prizes), currency or "$")
    report += [
        *_about_columns(sheet, dict(zip(_SOURCES, places, strict=True))),
        *(warning for row in rows if label is not None and (warning := row.warning_about(label))),
        *(_("Row {row} is left out, as it is a total.", row=row.number) for row in totals),
        *(
            _("Row {row} is left out, as its quantity is 0.", row=e.row.number)
            for e in entries
            if not e.quantity
        ),
        ngettext(
            "There is {count} prize, worth {total}.",
            "There are {count} prizes, worth {total} in all.",
            len(prizes),
            total=total,
        ),
    ]
    values = [entry.cents for entry in entries]
    are_like_counts = max(values) < 1000 or values == [100 * n for n in range(1, len(values) + 1)]
    is_bare = label is not None and not (currency or sheet.headings[value])
    is_doubtful = is_bare and are_like_counts and not any(cents % 100 for cents in values)
    return PrizeList(path, prizes, currency, report, not is_doubtful)


def read_real_prizes(path: Path) -> tuple[list[str], list[str]]:
    """The names of a party's prizes from the best to the worst, and notes on how they were read."""
    names, notes = read_prize_names(path, best_first=True)
    if not names:
        found = read_prizes(path)
        if not found.are_values_certain:
            cause = _(
                "has numbers that could be values, quantities or places. Add a first row of "
                'headings, such as "Prize" and "Value", "Quantity" or "Place"'
            )
            raise BadFile(path, cause)
        names = [
            printable(" ".join(label.split())) or format_amount(cents, found.currency or "$")
            for label, cents in sorted(found.prizes, key=lambda prize: -prize[1])
        ]
        notes = [*found.report, _("The prizes are in order of value, with the highest first.")]
    if len(names) > MOST_REAL_PRIZES:
        raise BadFile(path, _("has more than the limit of {most} prizes", most=MOST_REAL_PRIZES))
    return names, notes


def _find_sheet(path: Path, currency: str | None, named: Columns) -> tuple[Sheet, list[str]]:
    """Finds the sheet of prizes. Its headings are blank if it has none."""
    names = {key_of(name) for name in named if name}

    def has_amount(cells: list[str]) -> bool:
        return any(is_value(cell, currency) for cell in cells)

    def is_heading(cells: list[str]) -> bool:
        keys, roles = {key_of(cell) for cell in cells if cell}, set(map(role_of, cells))
        is_known = roles & {"value", "quantity", "label", "prize"} or keys & names
        return bool(is_known) and len(keys) > 1 and not has_amount(cells)

    def fits(sheet: Sheet) -> bool:
        """Whether the headings are as wide as the rows, which a title like "Prizes, spring fair" is
        not.
        """
        return any(len(row.cells) > 1 and has_amount(row.cells) for row in sheet.rows[:9])

    # Headings are looked for first, or the row `25,1` of a CSV file would pass for one amount.
    book = read_book(path, is_heading)
    sheets = [s for s in book.sheets if fits(s) or not s.rows or s.name]
    sheets = [s for s in sheets if not any(has_amount(row.cells) for row in s.above[-1:])]
    if sheets:
        sheet = sheets[0]
        while sheet.rows and is_heading((first := sheet.rows[0]).cells):
            above = [*sheet.above, sheet.headings]
            sheet = attrs.evolve(sheet, above=above, headings=first, rows=sheet.rows[1:])
    elif sheets := (book := read_book(path, has_amount)).sheets:
        sheet = _with_headings_from_above(sheets[0])
    else:
        cause = _(
            "has no values. Expected a column of amounts, such as 5, £1,000 or CHF 20. If they "
            "are in some other unit, such as tokens, name it as the currency"
        )
        raise BadFile(path, cause)
    others = lists.about_other_sheets(book._replace(sheets=sheets, other_sheets=[]))
    return sheet, [*others, *lists.about_titles(sheet.above)]


def _with_headings_from_above(sheet: Sheet) -> Sheet:
    """Takes the row above as the headings, for a sheet that was found by its first prize."""
    first, above = sheet.headings, sheet.above
    headings = Row(first.path, 0, [""] * len(first.cells))
    if above and sum(map(bool, above[-1].cells)) >= sum(map(bool, first.cells)):
        *above, headings = above
    return attrs.evolve(sheet, above=above, headings=headings, rows=[first, *sheet.rows])


def _currency_of(rows: list[Row], value: int) -> str | None:
    formats = [(row, sign) for row in rows if (sign := getattr(row[value], "currency", None))]
    typed = (currency_sign(row[value]) or written_currency(row[value]) for row in rows)
    currency: str | None = next(filter(None, typed), formats[0][1] if formats else None)
    for row, sign in formats:
        if sign != currency:
            raise row.fault(
                _(
                    "this value is shown in {sign}, but others are in {currency}",
                    sign=sign,
                    currency=currency,
                )
            )
    return currency


def _entry(
    sheet: Sheet, row: Row, places: tuple[int | None, int, int | None], currency: str | None
) -> _Entry:
    label, value, quantity = places
    try:
        cents = sheet.amount(row, value, currency)
    except BadRequest as error:
        raise row.fault(str(error)) from None
    count = quantity_in(row, quantity)
    lists.check_for_strays(sheet, row)
    return _Entry(row, row.shown(label), cents, count)


def _is_sum(last: _Entry, others: list[_Entry]) -> bool:
    sums = sum(e.cents for e in others), sum(e.cents * e.quantity for e in others)
    return last.cents > 0 and last.cents in sums


def _check_total(
    sheet: Sheet, row: Row, value: int, currency: str | None, entries: list[_Entry]
) -> None:
    """Warns of a total that does not add up, which hints at a missed column or at a real prize."""
    try:
        cents = sheet.amount(row, value, currency)
    except (BadRequest, BadFile):
        return  # The row is left out, so it need not have a value.
    # The last total may be a subtotal, which covers only the last few rows.
    sums = accumulate(e.cents for e in reversed(entries))
    sums_with_copies = accumulate(e.cents * e.quantity for e in reversed(entries))
    if cents not in sums and cents not in sums_with_copies:
        warning = _(
            "this total of {total} is not the sum of the prizes. Check how they were read.",
            total=format_amount(cents, currency or "$"),
        )
        warnings.warn(str(row.fault(warning)), stacklevel=3)


def _about_columns(sheet: Sheet, used: dict[str, int | None]) -> list[str]:
    report = [
        _(what, column=lists.column_name(sheet.headings, column))
        for what, column in used.items()
        if column is not None
    ]
    return report + lists.about_other_columns(sheet.headings, sheet.rows, used.values())

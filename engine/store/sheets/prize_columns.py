"""Telling which columns of a list of prizes hold their names, values and quantities."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.amounts.parsing import (
    currency_called,
    parse_amount,
    parse_whole,
    sign_called,
    written_currency,
)
from engine.errors import BadFile, BadRequest
from engine.store.sheets.sheet import Number, Row, Uncomputed, key_of, letter_of
from engine.words.text import listed, quoted
from engine.words.translation import _

MOST_ROWS = 500
"""Far more than an edition can hold. Rows with a quantity of 0 do not count."""

_TOTAL = re.compile(
    r"(grand|sub|zwischen|ins|end)?(total|totals|sum|summe|gesamt|totaal|som)"
    r"(value|cost|prizes|ofprizes|summe|wert|betrag|bedrag|waarde)?"
)
_POINTS = {"points", "punkte", "punten"}
_ROLES = {
    "quantity": "quantity qty count copies many stock units pcs pieces available anzahl menge "
    "stück stk viele aantal stuks hoeveel",
    "label": "label name names item items description bezeichnung beschreibung artikel naam "
    "omschrijving",
    "value": "value values worth price cost amount cash money wert betrag kosten waarde bedrag "
    + " ".join(_POINTS),
    "prize": "prize prizes reward rewards gift gewinn gewinne preis preise prijs prijzen",
    "other": "no nr number id rank place case box lot nummer platz koffer "
    "total gesamt summe totaal",
}
"""The words that give a heading each role. A prize is a value if it is a number, or else a name."""


class Columns(NamedTuple):
    """The columns that the user has named, by their headings or letters."""

    label: str | None = None
    value: str | None = None
    quantity: str | None = None


class UnclearColumns(BadFile):
    """The columns cannot be told apart unless the user names them."""


def role_of(heading: str) -> str | None:
    words = set(re.findall(r"[^\W\d_]+", heading.casefold()))
    if "of" in words and words & {"number", "no"}:
        return "quantity"
    roles = [role for role, known in _ROLES.items() if words.intersection(known.split())]
    if "value" in roles and words & {"total", "gesamt", "totaal"}:
        return "other"  # each row's value times its quantity
    return roles[0] if roles else "value" if currency_in(heading) else None


def is_only_a_heading(text: str) -> bool:
    """Whether it is like "Prize name", and not like "Gift card" or "Box of chocolates"."""
    words = re.findall(r"\w+", text.casefold())
    roles = {role_of(word) for word in words if word not in ("of", "the")}
    return roles in ({"label"}, {"prize"}, {"label", "prize"}, {"value"})


def is_total(row: Row) -> bool:
    return any(_TOTAL.fullmatch(key_of(cell)) for cell in row.cells)


def quantity_in(row: Row, column: int | None) -> int:
    try:
        return parse_whole(row[column].strip("xX× ") or "1", 0, 99)
    except BadRequest as error:
        raise row.fault(str(error)) from None


def currency_in(heading: str) -> str | None:
    words = re.findall(r"[^\W\d_]+|\S", heading)
    points = next((word.lower() for word in words if word.lower() in _POINTS), None)
    last = re.search(r"(?:[(\[]|\bin )([^\s()\[\]]+)[)\]]?$|\b([A-Z]{3})$", heading)
    written = currency_called(last[1] or last[2]) if last else None  # as in "Value (CHF)"
    return points or written or next(filter(None, map(sign_called, words)), None)


def is_amount(cell: str, currency: str | None) -> bool:
    try:
        return isinstance(cell, Number | Uncomputed) or _cents(cell, currency) >= 0
    except BadRequest:
        return False


def is_value(cell: str, currency: str | None) -> bool:
    """Whether a cell is an amount. It may have a currency of its own, as `CHF 20` has."""
    return is_amount(cell, currency) or is_amount(cell, written_currency(cell))


def find_columns(
    headings: Row, rows: Sequence[Row], named: Columns, currency: str | None
) -> tuple[int | None, int, int | None]:
    """The places of the label, the value and the quantity. Blank headings are told by the cells."""
    label, value, quantity = given = [_place_of(name, headings) for name in named]
    columns = {
        column: cells
        for column in range(len(headings.cells))
        if column not in given
        and (cells := [row.cells[column] for row in rows if any(row.cells[column : column + 1])])
    }
    roles = {column: role_of(headings[column]) for column in columns}
    unit = currency or next(filter(None, map(currency_in, headings.cells)), None)

    def mostly(test: Callable[[str], bool]) -> set[int]:
        return {c for c, cells in columns.items() if 2 * sum(map(test, cells)) > len(cells)}

    numeric = mostly(lambda cell: is_value(cell, unit))

    def having(role: str | None, test: Callable[[int], bool] = lambda column: True) -> list[int]:
        return [column for column in columns if roles[column] == role and test(column)]

    if quantity is None:
        quantity = next(iter(having("quantity", numeric.__contains__)), None)
    if value is None:
        unknown = having(None, lambda c: c in numeric and not _may_be_counts(c, headings, columns))
        values = having("value", numeric.__contains__) or having("prize", numeric.__contains__)
        value = _one_value(values or having("value") or unknown, headings, rows[0])
    if label is None:
        # Beside the values, "5 points" is a name.
        numbers = {value} | mostly(lambda cell: is_amount(cell, unit) or is_amount(cell, None))
        texts = [c for role in ("label", "prize", None) for c in having(role) if c not in numbers]
        label = next(iter([*having("label"), *texts]), None)
    return label, value, quantity


def _cents(cell: str, currency: str | None) -> int:
    """A cell's value under any reading, which is enough to tell the kind of its column."""
    return parse_amount(re.sub(r"(?<=\d)\.(?=\d{3})", ",", cell), currency)


def _may_be_counts(column: int, headings: Row, columns: dict[int, list[str]]) -> bool:
    """Whether a column may hold quantities: small whole numbers under an unknown heading."""
    are_small = all(re.fullmatch(r"[1-4]?\d", cell) for cell in columns[column])
    return are_small and bool(headings[column]) and len(columns) > 1


def _one_value(candidates: list[int], headings: Row, first: Row) -> int:
    exact = [column for column in candidates if key_of(headings[column]) == "value"]
    if len(exact or candidates) == 1:
        return (exact or candidates)[0]
    cause = _("has no values: expected a column of amounts, with a heading such as value")
    if candidates:
        names = listed(quoted(headings[c]) if headings[c] else letter_of(c) for c in candidates)
        cause = _("has more than one column that could be the values: {columns}", columns=names)
        if not headings[candidates[0]]:
            cause += _(". If an amount has a comma in it, put it in double quotes")
    raise UnclearColumns(first.path, cause, headings.number or first.number, "row")


def _place_of(name: str | None, headings: Row) -> int | None:
    if name is None:
        return None
    places = range(len(headings.cells))
    for spellings in (headings.cells, map(letter_of, places), (str(n + 1) for n in places)):
        if key_of(name) in (keys := [key_of(one) or None for one in spellings]):
            return keys.index(key_of(name))
    known = listed((quoted(headings[c]) if headings[c] else letter_of(c) for c in places), "or")
    raise BadFile(
        headings.path,
        _("has no column called {name}. Name {known}", name=quoted(name), known=known),
    )

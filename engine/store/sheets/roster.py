"""A class list as teachers have it: a sheet, or pasted text with a name on each line."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from engine.errors import BadFile
from engine.store.files import read_bytes
from engine.store.sheets import lists
from engine.store.sheets.reader import MAX_SPREADSHEET_BYTES, Book, read_book
from engine.store.sheets.roster_columns import (
    RosterColumns,
    columns_under,
    guess_columns,
    has_name_heading,
    is_like_a_team,
    role_of,
    unclear,
)
from engine.store.sheets.sheet import Row, row_ranges
from engine.words.text import as_seen, listed, printable, quoted
from engine.words.translation import _, ngettext

MOST_NAMES, LONGEST_NAME = 250, 60
_MOST_TITLES = 10

_TITLE = re.compile(
    r".*:|#.*|.*\b(class(list)?|roster|register|students|pupils|names|guests|school|klasse|schule"
    r"|\w+liste|\w+lijst|leerlingen|(guest|name|student|pupil) list)\b.*"
    r"|.*\b(period|year|grade|form|kurs|klas|groep) \d.*",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    r"(totals?|sum|count|(class )?average|points possible|summe|gesamt|anzahl|durchschnitt|totaal"
    r"|aantal|gemiddelde)\b(:.*|[\W\d]*(students|pupils|schüler|leerlingen)?[\W\d]*)"
    r"|\d+ (students|pupils|schüler|leerlingen)|.*\b\d{1,4}[./-]\d\d?[./-]\d{2,4}\b.*",
    re.IGNORECASE,
)
"""A row such as "Total: 25" or "Printed on 1/9/2025"."""
_ADDRESS = re.compile(r"[<(\[]?(?<![^\s<(\[])[^\s@<(\[]+@[^\s@]+")
_LEADING_NUMBER = re.compile(r"^(\d+\s*[-–:]?\s+|-)(?=[^\W\d])")


class Roster(NamedTuple):
    members: tuple[tuple[str, str], ...]
    """Each member's name and team. The team is empty if the list has none."""
    notes: tuple[str, ...]
    """Whole sentences on what was left out or assumed."""


class _Table(NamedTuple):
    rows: list[Row]
    columns: RosterColumns
    notes: list[str]
    between: str = " "
    """What joins the parts of a name."""


def read_roster(path: Path, data: bytes | None = None) -> Roster:
    """Reads a class list.

    With `data` the file is not read, and `path` only names it in messages.
    """
    if data is None:
        data = read_bytes(path, MAX_SPREADSHEET_BYTES)
    table = _with_headings(path, data) or _without_headings(path, data)
    names, notes = _names(table)
    if not names:
        raise BadFile(path, _("has no names"))
    teams = _teams(names, table.columns.team)
    if len(set(teams)) == 1 and teams[0]:
        notes.append(_("Everybody is in {team}, so there are no teams.", team=quoted(teams[0])))
        teams = [""] * len(teams)
    members = tuple((name, team) for (_row, name), team in zip(names, teams, strict=True))
    return Roster(members, (*table.notes, *notes))


def _with_headings(path: Path, data: bytes) -> _Table | None:
    book = read_book(path, _is_row_of_headings, data)
    if not book.sheets:
        return None
    sheet = book.sheets[0]
    if len(sheet.above) > _MOST_TITLES:
        raise sheet.headings.fault(_("these headings have many rows above them. Delete those"))
    rows = [row for row in lists.without_rules(sheet.rows) if row.cells != sheet.headings.cells]
    if not rows:
        raise BadFile(path, _("has no names"))
    for row in rows:
        lists.check_for_strays(sheet, row)
    columns = columns_under(sheet.headings, rows)
    notes = [
        *lists.about_other_sheets(book),
        *lists.about_titles(sheet.above),
        *lists.about_other_columns(sheet.headings, rows, (*columns.name, columns.team)),
    ]
    if [role_of(sheet.headings[one]) for one in columns.name] == ["last"]:
        notes.append(_("There is no column of first names, so only last names are used."))
    return _Table(rows, columns, notes)


def _is_row_of_headings(cells: list[str]) -> bool:
    """Whether a row holds headings, unlike a title such as "Students, class 7"."""
    others = [cell for cell in cells if cell and not role_of(cell)]
    is_title = len(cells) == 2 and any(_is_title(one) and re.search(r"\d", one) for one in others)
    return len(cells) > 1 and has_name_heading(cells) and not is_title


def _without_headings(path: Path, data: bytes) -> _Table:
    """Reads a list with no headings.

    It may still have a title, or the heading of its only column.
    """
    book = read_book(path, lambda cells: True, data)
    if book.text is not None and (split := read_book(path, lambda c: len(c) > 1, data)).sheets:
        book = split
    rows = lists.without_rules(lists.all_rows(book.sheets[0])) if book.sheets else []
    titles, rows = _split_off_titles(rows)
    if not rows:
        raise BadFile(path, _("has no names"))
    notes = lists.about_other_sheets(book)
    notes += lists.about_titles(row for row in titles if not role_of(lists.text_of(row)))
    is_headed = any(role_of(lists.text_of(row)) for row in titles)
    if len(rows) == 1 and not (is_headed and _has_spaced_commas(book) and len(rows[0].cells) == 2):
        return _Table(_one_for_each_cell(rows[0]), RosterColumns((0,)), notes)
    columns = guess_columns([row for row in rows if not _is_summary(row)] or rows)
    notes += lists.about_other_columns(None, rows, (*columns.name, columns.team))
    if _has_spaced_commas(book):  # as in "Smith, John"
        if columns.team is not None and not is_like_a_team(rows[0][columns.team]):
            raise unclear(rows)
        return _Table(rows, columns, notes, ", ")
    if len(columns.name) > 1:
        parts = listed(lists.column_name(None, one) for one in columns.name)
        notes.append(_("With no headings, {columns} are taken for one name.", columns=parts))
    if columns.team is not None:
        column = lists.column_name(None, columns.team)
        notes.append(_("With no headings, {column} is taken for the teams.", column=column))
    return _Table(rows, columns, notes)


def _is_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text))


def _split_off_titles(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    texts = [_unnumbered(lists.text_of(row)) for row in rows]
    for place, text in enumerate(texts[:_MOST_TITLES]):
        if has_name_heading([text]) or (place == 0 and role_of(text) == "full"):
            return rows[: place + 1], rows[place + 1 :]
    has_digits = [bool(re.search(r"\d", text)) for text in texts]
    count = 0
    for row, text in zip(rows[:-1][:3], texts, strict=False):
        is_alone = sum(map(bool, row.cells)) == 1
        is_namesake = text.rstrip("0123456789 ") in texts[count + 1 :]  # "Ann 2", beside "Ann"
        is_only_number = has_digits[count] and not any(has_digits[count + 1 :])
        is_odd = is_alone and is_only_number and not is_namesake
        # In the row "Ann, Class 7" the class is a column, which the last row has too.
        is_named_so = _is_title(text) and (is_alone or has_digits[count] > has_digits[-1])
        if is_like_a_team(text) and any(map(is_like_a_team, texts[count + 1 :])):
            break
        if not (is_named_so or is_odd):
            break
        count += 1
    return rows[:count], rows[count:]


def _has_spaced_commas(book: Book) -> bool:
    """Whether its commas are those of prose, and not of a CSV file."""
    text = re.sub(r'"[^"\n]*"', '""', book.text or "")
    return book.sheets[0].is_split_at_commas and not re.search(r",[^\s,]", text)


def _one_for_each_cell(row: Row) -> list[Row]:
    """Makes a row of each name on a single line, such as "Ann, Bo and Cy"."""
    *names, last = filter(None, map(row.shown, range(len(row.cells))))
    names += re.split(r" (?:and|und|en|&) ", last) if names else [last]
    return [Row(row.path, row.number, [re.sub(r"^(and|und|en) ", "", name)]) for name in names]


def _is_summary(row: Row) -> bool:
    """Whether a row is a total or a footer.

    Only its first cell counts, as a name may have a date.
    """
    first = next(filter(None, row.cells))
    return bool(_SUMMARY.fullmatch(first)) and any(map(str.isalpha, first))


def _names(table: _Table) -> tuple[list[tuple[Row, str]], list[str]]:
    names: dict[str, tuple[Row, str]] = {}
    nameless, notes = list[int](), list[str]()
    for row in table.rows:
        if _is_summary(row):
            text = quoted(next(filter(None, row.cells)))
            notes.append(_("Row {row}, {text}, is left out.", row=row.number, text=text))
        elif any(parts := [row.shown(column) for column in table.columns.name]):
            name = _name(row, table.between.join(filter(None, parts)))
            if earlier := names.get(as_seen(name)):
                raise _repeated(name, earlier[0], row)
            if len(names) == MOST_NAMES:
                raise row.fault(_("a list has at most {most} names", most=MOST_NAMES))
            names[as_seen(name)] = row, name
        else:
            nameless.append(row.number)
    if nameless:
        notes.append(
            ngettext(
                "Row {rows} has no name, and is left out.",
                "Rows {rows} have no name, and are left out.",
                len(nameless),
                rows=row_ranges(nameless),
            )
        )
    odd = [(row, name) for row, name in names.values() if re.search(r"[\d,;|]", name)]
    for row, name in odd if 4 * len(odd) <= len(names) else ():
        notes.append(
            _("Row {row}, {text}, is taken for a name.", row=row.number, text=quoted(name))
        )
    return list(names.values()), notes


def _name(row: Row, text: str) -> str:
    if "\n" in text:
        raise row.fault(_("{text} has several lines. Put each name in a row", text=quoted(text)))
    name = _tidy(row, _ADDRESS.sub("", _unnumbered(text)).strip(" ,;-–"))
    if is_like_a_team(name) or ":" in name:
        cause = _(
            "{text} does not look like a name. To give teams, use two columns with the headings "
            '"Name" and "Team"'
        )
        raise row.fault(cause.format(text=quoted(name)))
    if not any(map(str.isalpha, as_seen(name))) or re.fullmatch(r"#[A-Z/0]+[!?]?", name):
        raise row.fault(_("expected a name, found {text}", text=quoted(text)))
    return name


def _unnumbered(text: str) -> str:
    return _LEADING_NUMBER.sub("", lists.without_marker(text))


def _tidy(row: Row, text: str) -> str:
    tidy = unicodedata.normalize("NFC", " ".join(text.split()))
    if printable(tidy) != tidy:
        raise row.fault(_("{text} has a control character in it", text=quoted(tidy)))
    if len(tidy) > LONGEST_NAME:
        cause = _("{text} is longer than {most} characters", text=quoted(tidy), most=LONGEST_NAME)
        raise row.fault(cause)
    return tidy


def _repeated(name: str, earlier: Row, row: Row) -> BadFile:
    cause = _("{name} is in row {row} too. Add an initial or a number, to tell the two apart")
    if earlier.number == row.number:
        cause = _("{name} is there twice. Add an initial or a number, to tell the two apart")
    return row.fault(cause.format(name=quoted(name), row=earlier.number))


def _teams(names: list[tuple[Row, str]], column: int | None) -> list[str]:
    """Each person's team, spelt as it is where it first comes."""
    teams = [_tidy(row, row.shown(column)) for row, _name in names]
    spellings: dict[str, str] = {}
    for (row, name), team in zip(names, teams, strict=True):
        if not as_seen(team) and any(teams):
            cause = _("{name} has no team, though others have. Give everybody one, or nobody")
            raise row.fault(cause.format(name=quoted(name)))
        spellings.setdefault(as_seen(team).rstrip("."), team)
    return [spellings[as_seen(team).rstrip(".")] for team in teams]

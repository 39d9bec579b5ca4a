"""Telling which columns of a class list hold the names and the teams."""

import re
from typing import NamedTuple

from engine.store.sheets.lists import column_name, filled_columns, without_marker
from engine.store.sheets.sheet import Row, key_of
from engine.words.text import listed
from engine.words.translation import _

_PERSON = (
    "(students?|pupils?|learners?|child|children|participants?|players?|guests?|members?|people"
    "|person|sch(ü|ue)ler(in|innen|s)?|teilnehmer(in|innen)?|kind|kinder|gast|gäste"
    "|leerling(en)?|studenten|deelnemers?|gasten)"
)
_NAME = "(names?|namen|naam|nom|nombre)"
_FIRST = "((first|given|fore|christian)names?|first|vornamen?|voorna(am|men)|pr[eé]nom)"
_LAST = "((last|family|sur)names?|last|(nach|familien|zu)namen?|achternaam|familienaam|apellidos?)"
_OWN = f"({_PERSON}s?)?(legal)?"
_ROLES = {
    "full": f"{_PERSON}|{_OWN}(full|display|vollständiger|volledige)?{_NAME}"
    f"((of|ofthe|des|der|van)?{_PERSON})?|{_OWN}{_NAME}?({_LAST}{_FIRST}|{_FIRST}(and)?{_LAST})"
    f"|{_NAME}{_FIRST}|{_FIRST}{_NAME}|vorundnachname|voorenachternaam",
    "first": _OWN + _FIRST,
    "called": "preferred(first)?name|rufname|roepnaam",
    "between": "tussenvoegsels?|voorvoegsels?",
    "last": _OWN + _LAST,
    "team": f"(teams?|groups?|gruppen?|groep(en|je)?|mannschaft|ploeg)({_NAME}|no|nr|number)?",
}
"""The whole headings that give a column each role, as `key_of` spells them."""

_ALSO_LAST_NAMES = {"child", "guest", "player", "person", "last", "kind", "kinder", "gast"}
_OTHER_HEADINGS = {"id", "no", "nr", "email", "class", "grade", "table", "klasse", "note"}

_NOT_A_NAME = re.compile(r".*[@\d].*|[\W_]*|[A-Z][+-]?|[mfwdvx]")
"""An id, an address, a date, a bullet or a grade."""
_SEXES = {"male", "female", "boy", "girl", "männlich", "weiblich", "divers", "jongen", "meisje"}
_TEAM = re.compile(r"(team|group|gruppe|groep|table|tisch)\b.*", re.IGNORECASE)
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


class RosterColumns(NamedTuple):
    name: tuple[int, ...]
    """The parts of a name, in the order in which they are joined."""
    team: int | None = None


def role_of(heading: str) -> str | None:
    roles = [role for role, form in _ROLES.items() if re.fullmatch(form, key_of(heading))]
    return roles[-1] if roles else None  # "First name" also fits the form of "First, Name"


def has_name_heading(cells: list[str]) -> bool:
    """Whether a row has a heading for names, as "Guest, Email" has and "Guest, Ann" has not."""
    found = [cell for cell in cells if role_of(cell) in ("full", "first", "called", "last")]
    known = sum(bool(role_of(cell)) or key_of(cell) in _OTHER_HEADINGS for cell in cells)
    return any(known > 1 or key_of(cell) not in _ALSO_LAST_NAMES for cell in found)


def is_like_a_team(text: str) -> bool:
    return bool(_TEAM.fullmatch(text))


def columns_under(headings: Row, rows: list[Row]) -> RosterColumns:
    filled = [column for column in filled_columns(rows) if column < len(headings.cells)]

    def having(role: str) -> int | None:
        found = [column for column in filled if role_of(headings[column]) == role]
        if role != "team":  # "Student" may stand over numbers
            found = [one for one in found if _holds_words(rows, one)] or found[:1]
        if len(found) > 1:
            cause = _("{columns} seem to hold the same thing. Delete or rename all but one")
            names = listed(column_name(headings, one) for one in found)
            raise headings.fault(cause.format(columns=names))
        return found[0] if found else None

    full, first, called, between, last, team = map(having, _ROLES)
    first = called if first is None and full is None else first
    if full is not None and (first is None) != (last is None):
        # Beside "Vorname", "Name" is the last name. Beside "Surname", it is the first.
        part = last if first is None else first
        if _holds_words(rows, full) and not all(_is_within(row[part], row[full]) for row in rows):
            first, last = (full, last) if first is None else (first, full)
    is_whole = full is not None and None in (first, last) and _holds_words(rows, full)
    parts = [one for one in (first, between, last) if one is not None]
    if full is not None and (is_whole or not parts):
        parts = [full]
    if not parts:
        raise headings.fault(_("there are no names under this row of headings"))
    return RosterColumns(tuple(parts), team)


def guess_columns(rows: list[Row]) -> RosterColumns:
    """Finds the columns of a list with no headings, or refuses it if they are unclear."""
    filled = filled_columns(rows)
    if len(filled) == 1:
        return RosterColumns((filled[0],))
    teams = [one for one in filled[1:] if _holds_teams(_cells(rows, one), len(rows))]
    words = [one for one in filled if _holds_words(rows, one) and one not in teams]
    name = [one for one in words if not _describes_people(_cells(rows, one))]
    if len(name) == 3 and set(map(key_of, _cells(rows, name[2]))) <= _SUFFIXES:
        return RosterColumns(tuple(name))
    # Two whole names side by side are two people, or a person and something else.
    are_whole = name[1:] and all(" " in without_marker(one) for one in _cells(rows, name[0]))
    if len(name) not in (1, 2) or len(teams) > 1 or are_whole:
        raise unclear(rows)
    return RosterColumns(tuple(name), teams[0] if teams else None)


def unclear(rows: list[Row]) -> Exception:
    widest = max(rows, key=lambda row: sum(map(bool, row.cells)))
    return widest.fault(
        _(
            "it is not clear what each part of this row is. Put one name on each line, or add a "
            'first row of headings, such as "Name, Team" or "First name, Last name"'
        )
    )


def _cells(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[column : column + 1] if cell]


def _holds_words(rows: list[Row], column: int) -> bool:
    cells = [without_marker(cell) for cell in _cells(rows, column)]
    return 2 * sum(not _NOT_A_NAME.fullmatch(cell) for cell in cells) > len(cells)


def _holds_teams(cells: list[str], people: int) -> bool:
    if all(map(is_like_a_team, cells)):
        return True
    different = set(map(key_of, cells))
    are_words = not any(map(_NOT_A_NAME.fullmatch, cells)) and not different <= _SEXES
    return are_words and 1 < len(different) <= 2 * len(cells) / 3 and 2 * len(cells) > people


def _describes_people(cells: list[str]) -> bool:
    """Whether a column describes people, as their class does, and does not name them."""
    different = set(map(key_of, cells))
    return different <= _SEXES or (len(different) == 1 and len(cells) > 3)


def _is_within(part: str, whole: str) -> bool:
    return set(re.findall(r"\w+", part.casefold())) <= set(re.findall(r"\w+", whole.casefold()))

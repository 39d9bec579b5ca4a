"""Several choices that are written in one cell, or on one line."""

import ast
import re
import warnings
from contextlib import suppress

LABELLED = re.compile(r"\(?(?P<letter>[A-Za-z])[.):]\s*(?P<text>\S.*)")
"""Matches a choice with its letter, as in `B) Lima`."""

_LONGEST_LIST = 1000


def split_cell(cell: str, at_commas: bool) -> list[str]:
    if found := _program_list(cell):
        return found
    if re.search("[|;\n]", cell) or not at_commas:
        return re.split("[|;\n]", cell)
    return split_at_letters(cell) or cell.split(", " if ", " in cell else ",")


def split_at_letters(text: str) -> list[str]:
    """The choices in a text such as `A) Quito B) Lima`. Any other text has none."""
    before, *parts = re.split(r"(?:^|\s)\(?([A-Fa-f])[.)]\s", text)
    letters = "".join(parts[::2]).lower()
    if before or len(letters) < 2 or not "abcdef".startswith(letters):
        return []
    return [choice.strip(" ,") for choice in parts[1::2]]


def _program_list(cell: str) -> list[str]:
    """The choices in a list such as `["Quito", "Lima"]`, as JSON and Python write it."""
    if len(cell) <= _LONGEST_LIST and re.fullmatch(r"\[[^\[].*,.*\]", cell, re.DOTALL):
        # Python warns of a backslash that it does not know, and keeps it.
        with suppress(SyntaxError, ValueError, TypeError), warnings.catch_warnings(action="ignore"):
            return list(map(str, ast.literal_eval(cell)))
    return []

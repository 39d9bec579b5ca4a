"""Putting a line of Arabic or Hebrew in the order in which it is drawn, from the left."""

import re
import unicodedata

_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_MIRRORED = dict(zip("()[]{}<>«»≤≥", ")(][}{><»«≥≤", strict=True))
_FIRST, _SECOND = "\u034f", "\u180b"
"""Two marks that nothing is drawn for. Their order shows whether a bracket has been turned."""
_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0610-\u061a\u064b-\u065f\u0670]"


def is_right_to_left(paragraph: str) -> bool:
    """Whether a paragraph runs from the right, by its first letter after any label of a choice."""
    if not _LETTER.search(paragraph):
        return False
    directions = map(
        unicodedata.bidirectional, filter(str.isalpha, re.sub(r"^\w\) ", "", paragraph))
    )
    return next(directions, "L") != "L"


def in_drawing_order(line: str, starts_at_right: bool) -> str:
    if not _LETTER.search(line):
        return line
    from bidi import get_display

    marked = "".join(char + _FIRST + _SECOND if char in _MIRRORED else char for char in line)
    shown: str = get_display(marked, base_dir="R" if starts_at_right else "L")
    shown = re.sub(f"{_SECOND}{_FIRST}(.)", lambda one: _MIRRORED.get(one[1], one[1]), shown)
    # The font expects a letter's vowel points after it, whichever way the line runs.
    shown = re.sub(f"{_POINTS}+.", lambda letter: letter[0][::-1], shown)
    return shown.replace(_FIRST + _SECOND, "")


def script_of(text: str) -> str | None:
    """The script that the font must be told of, or Arabic letters are not joined."""
    if not (found := _LETTER.search(text)):
        return None
    return "Hebr" if "HEBREW" in unicodedata.name(found[0], "") else "Arab"

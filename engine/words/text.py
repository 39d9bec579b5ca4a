"""Small helpers for sentences that are shown to people."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from engine.words.language import format_number
from engine.words.translation import _

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_QUOTE_LIMIT = 40
_UNDRAWN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""Matches characters that draw nothing, though Unicode counts them as letters, signs or marks."""


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS


def quoted(text: str) -> str:
    """A user's words inside a message: in quotes, and short."""
    short = text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "..."
    return f'"{printable(short)}"'


def listed(items: Iterable[object], joining: Literal["and", "or"] = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    parts = {"others": ", ".join(words[:-1]), "last": words[-1]}
    return (
        _("{others} or {last}", **parts) if joining == "or" else _("{others} and {last}", **parts)
    )


def format_percent(share: float, decimals: int = 0) -> str:
    return _("{number}%", number=format_number(100 * share, decimals))


def joined(*parts: str | None, between: str = " ") -> str:
    """Joins the parts that are not empty."""
    return between.join(filter(None, parts))


def labelled(label: str, value: object) -> str:
    return f"{label}: {value}"


def in_groups(digits: str) -> str:
    """Groups digits in eights, so that a long code can be read aloud."""
    return " ".join(digits[start : start + 8] for start in range(0, len(digits), 8))


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean "x"?' when `word` looks like a slip for something known, else nothing."""
    from difflib import get_close_matches

    close = get_close_matches(word[:_QUOTE_LIMIT].lower(), list(known), n=1)
    return " " + _('Did you mean "{word}"?', word=close[0]) if close else ""


@lru_cache(maxsize=1024)
def as_seen(name: str) -> str:
    """A name without its letter case and invisible characters, for comparing it with another."""
    letters = _UNDRAWN.sub("", unicodedata.normalize("NFKC", name).casefold())
    return "".join(one for one in letters if unicodedata.category(one) not in ("Cf", "Zs"))

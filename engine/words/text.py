"""Small helpers for sentences that are shown to people."""

import unicodedata
from collections.abc import Iterable

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_QUOTE_LIMIT = 40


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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def joined(*parts: str | None, between: str = " ") -> str:
    """Those that are not empty."""
    return between.join(filter(None, parts))


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean "x"?' when `word` looks like a slip for something known, else nothing."""
    from difflib import get_close_matches

    close = get_close_matches(word[:_QUOTE_LIMIT].lower(), list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""

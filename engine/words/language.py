"""The language in use, and its way of writing numbers.

It belongs to the context, so each thread and each asyncio task can have its own.
"""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
ENGLISH = "en"
"""The language of the source. Babel is not asked about it, as loading a locale takes 40 ms."""


class Language(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations


_UNTRANSLATED = Language(ENGLISH, gettext.NullTranslations())
_in_use = ContextVar("language", default=_UNTRANSLATED)


def current() -> Language:
    return _in_use.get()


def switch_to(language: Language) -> None:
    _in_use.set(language)


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    before = _in_use.set(language)
    try:
        yield
    finally:
        _in_use.reset(before)


@contextmanager
def in_english() -> Iterator[None]:
    """Switches to English, for text that is saved and so must not depend on the language."""
    with in_language(_UNTRANSLATED):
        yield


def cached_text(make: Callable[[Any], T]) -> Callable[[Any], T]:
    """Keeps the latest few results of a function that writes in the language in use."""
    cached = lru_cache(maxsize=4)(lambda argument, code: make(argument))
    return lambda argument: cached(argument, current().code)


def decimal_mark() -> str | None:
    """The decimal mark of typed text. It is None in English, as the typist may be from anywhere."""
    return None if current().code == ENGLISH else format_number(0.5)[1]


def format_number(number: float | Decimal, decimals: int | None = None) -> str:
    """A number with thousands separators. By default it has as many decimals as it needs."""
    if decimals is None:
        decimals = len(f"{number:f}".rstrip("0").partition(".")[2])
    code = current().code
    if code == ENGLISH:
        return f"{number:,.{decimals}f}"
    from babel.numbers import format_decimal

    return format_decimal(number, f"#,##0.{'0' * decimals}".rstrip("."), locale=code)


def with_currency_sign(number: str, sign: str) -> str:
    code = current().code
    if code == ENGLISH or not sign:
        return sign + number
    from babel import Locale

    pattern = Locale.parse(code).currency_formats["standard"]
    return f"{pattern.prefix[0]}{number}{pattern.suffix[0]}".replace("¤", sign)

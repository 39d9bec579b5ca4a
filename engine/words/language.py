"""The language in use, and its way of writing numbers."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")

ENGLISH = "en"
"""The language of the source. Babel is not asked about it, as loading a locale takes 40 ms."""

code = ENGLISH
catalogue = gettext.NullTranslations()


@contextmanager
def in_english() -> Iterator[None]:
    """For text that is saved, which must not depend on the language."""
    global code, catalogue
    before, (code, catalogue) = (code, catalogue), (ENGLISH, gettext.NullTranslations())
    try:
        yield
    finally:
        code, catalogue = before


def cached_text(make: Callable[[Any], T]) -> Callable[[Any], T]:
    """Keeps the latest few results of a function that writes in the language in use."""
    cached = lru_cache(maxsize=4)(lambda argument, language_code: make(argument))
    return lambda argument: cached(argument, code)


def decimal_mark() -> str | None:
    """For what is typed. In English `1.700` stays in doubt, as the typist may be from anywhere."""
    return None if code == ENGLISH else format_number(0.5)[1]


def format_number(number: float | Decimal, decimals: int | None = None) -> str:
    """With thousands separators. By default it has as many decimals as it needs."""
    if decimals is None:
        decimals = len(f"{number:f}".rstrip("0").partition(".")[2])
    if code == ENGLISH:
        return f"{number:,.{decimals}f}"
    from babel.numbers import format_decimal

    return format_decimal(number, f"#,##0.{'0' * decimals}".rstrip("."), locale=code)


def with_currency_sign(number: str, sign: str) -> str:
    if code == ENGLISH or not sign:
        return sign + number
    from babel import Locale

    pattern = Locale.parse(code).currency_formats["standard"]
    return f"{pattern.prefix[0]}{number}{pattern.suffix[0]}".replace("¤", sign)

"""The language in use, and its way of writing numbers."""

from decimal import Decimal
from gettext import NullTranslations

ENGLISH = "en"
"""The language of the source. Babel is not asked about it, as loading a locale takes 40 ms."""

code = ENGLISH
catalogue = NullTranslations()


def use_language(language_code: str, messages: NullTranslations) -> None:
    """Applies to all text that is made from now on, in the whole process."""
    global code, catalogue
    code, catalogue = language_code, messages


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

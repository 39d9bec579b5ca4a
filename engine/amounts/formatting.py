"""Showing amounts, which are given in cents, in the language in use."""

from decimal import ROUND_HALF_UP, Decimal

from engine.words.language import format_number, with_currency_sign
from engine.words.translation import N_, _

_LEADING_WORDS = frozenset({"Rs", "Rs.", "Rp", "RM", "R", "CHF"})
_SHORT_FORMS = ((10**11, N_("{number}B")), (10**8, N_("{number}M")), (10**5, N_("{number}K")))


def is_word(currency: str) -> bool:
    """Whether the currency is a word such as "points", which follows the number.

    A sign leads it.
    """
    return currency[-1:].isalpha() and currency not in _LEADING_WORDS


def format_amount(cents: float, currency: str = "$") -> str:
    """`$1,000,000`, `$0.01` or `250 points`. A mean is rounded to the cent."""
    whole_cents = int(abs(cents) + 0.5)
    number = format_number(Decimal(whole_cents) / 100, 2 if whole_cents % 100 else 0)
    return ("-" if cents < 0 and whole_cents else "") + _with_currency(number, currency)


def format_change(cents: float, currency: str = "$") -> str:
    """A gain or a loss, with its sign."""
    return ("+" if cents >= 0.5 else "") + format_amount(cents, currency)


def format_estimate(cents: float, currency: str = "$", *, signed: bool = False) -> str:
    """A mean or a value, without the cents once they no longer matter."""
    rounded = round(cents, -2) if abs(cents) >= 1000_00 else cents
    return (format_change if signed else format_amount)(rounded, currency)


def format_short(cents: int, currency: str = "$") -> str:
    """`$750K`, for tight places. A word for a currency is left off."""
    sign = "" if is_word(currency) else currency
    for size, form in _SHORT_FORMS:
        if cents >= size - size // 2000:
            scaled = Decimal(cents) / size
            places = Decimal(1).scaleb(min(0, scaled.adjusted() - 2))
            number = format_number(scaled.quantize(places, ROUND_HALF_UP))
            return _with_currency(_(form, number=number), sign).replace("\u00a0", "")
    return format_amount(cents, sign)


def _with_currency(number: str, currency: str) -> str:
    if is_word(currency):
        singular = number == "1" and currency.endswith("s") and not currency.endswith("ss")
        return f"{number} {currency[:-1] if singular else currency}"
    if currency in _LEADING_WORDS:
        return f"{currency} {number}"
    return with_currency_sign(number, currency)

"""Showing amounts. An amount is always a whole number of cents."""

from decimal import ROUND_HALF_UP, Decimal

MAX_AMOUNT = 10_000_000_000_00
"""The largest prize. Sums of prizes times a percentage still fit a 64-bit integer."""

_LEADING_WORDS = frozenset({"Rs", "Rs.", "Rp", "RM", "R", "CHF"})


def divide_half_up(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)


def is_word(currency: str) -> bool:
    """Words such as "points" follow the number; signs such as "$" and "R$" lead it."""
    return currency[-1:].isalpha() and currency not in _LEADING_WORDS


def format_amount(cents: float, currency: str = "$") -> str:
    """`$1,000,000`, `$0.01` or `250 points`. A mean is rounded to the cent."""
    whole_cents = int(abs(cents) + 0.5)
    units, rest = divmod(whole_cents, 100)
    number = f"{units:,}.{rest:02}" if rest else f"{units:,}"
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
    for size, letter in ((10**11, "B"), (10**8, "M"), (10**5, "K")):
        if cents >= size - size // 2000:
            scaled = Decimal(cents) / size
            places = Decimal(1).scaleb(min(0, scaled.adjusted() - 2))
            number = scaled.quantize(places, ROUND_HALF_UP).normalize()
            return _with_currency(f"{number:f}{letter}", sign)
    return format_amount(cents, sign)


def to_units(cents: float) -> float:
    """Dollars, pounds or euros, for JSON and spreadsheets: an integer where that is exact."""
    return int(cents) // 100 if cents % 100 == 0 else cents / 100


def _with_currency(number: str, currency: str) -> str:
    if is_word(currency):
        singular = number == "1" and currency.endswith("s") and not currency.endswith("ss")
        return f"{number} {currency[:-1] if singular else currency}"
    return f"{currency} {number}" if currency in _LEADING_WORDS else currency + number

"""The one grammar for numbers as people type them: `1,000`, `1.700 €`, `50p`, `250k`, `1e6`."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from engine.amounts.cents import MAX_AMOUNT
from engine.amounts.formatting import format_amount
from engine.errors import BadRequest
from engine.words.language import format_number
from engine.words.text import quoted
from engine.words.translation import _

_LONGEST = 60
_PARTS = re.compile(
    r"(?P<before>[^0-9]*?)\s*(?P<digits>[.,]?[0-9][0-9.,'’ _]*)"
    r"(?:e(?P<exponent>[-+]?[0-9]{1,2}))?(?P<after>[^0-9]*)"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}|[0-9]*")
_MIGHT_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NO_CENTS = re.compile(r"(?<=[0-9])[.,]\s?[-–—=]{1,2}")
"""Matches the dash that stands for no cents, as in `5,-`."""
_SIGNS = {
    **dict.fromkeys(("usd", "dollar", "dollars"), "$"),
    **dict.fromkeys(("gbp", "pound", "pounds", "pfund", "pond", "p", "pence"), "£"),
    **dict.fromkeys(("eur", "euro", "euros"), "€"),
    **dict.fromkeys(("inr", "rs", "rupee", "rupees"), "₹"),
}
_WRITTEN_SIGNS = {
    word.lower(): word
    for word in (
        *("CHF", "Fr", "SFr", "kr", "zł", "Kč", "Ft", "lei", "R", "RM", "Rp"),
        *("points", "pts", "Punkte", "punten"),
    )
}
"""Currencies in letters. An amount may use one only where it is the currency already."""
_CODES_THAT_ARE_WORDS = ("ALL", "CUP", "PEN", "TOP")
_ABBREVIATION_DOT = re.compile(r"(?<=rs|kr|fr)\.")
_MULTIPLES = {
    **dict.fromkeys(("p", "pence", "c", "¢", "ct", "cent", "cents"), Decimal("0.01")),
    **dict.fromkeys(("k", "thousand"), Decimal(10**3)),
    **dict.fromkeys(("m", "million"), Decimal(10**6)),
    **dict.fromkeys(("b", "billion"), Decimal(10**9)),
}


class _Parts(NamedTuple):
    digits: str
    """The digits, with their separators."""
    multiple: Decimal
    sign: str | None
    """The currency that the text names."""
    is_negative: bool


def parse_amount(text: str, currency: str | None = None, decimal_mark: str | None = None) -> int:
    """Reads an amount as whole cents. `decimal_mark` is the one that the amounts around it use."""
    parts = _split(text, currency)
    if parts and currency and not _is_in(currency, parts.sign):
        message = _(
            "{text} is in {sign}, but the currency here is {currency}",
            text=quoted(text),
            sign=parts.sign,
            currency=currency,
        )
        raise BadRequest(message)
    if parts is None or (number := _value(parts, decimal_mark, text)) is None:
        message = _(
            'expected an amount such as 1000, "£1,000" or "50p", found {text}', text=quoted(text)
        )
        raise BadRequest(message)
    return whole_cents(100 * number, text)


def parse_number(text: str, *, has_decimals: bool = False) -> Decimal:
    """A number that is not money, and may be negative. `has_decimals` settles `1.125`."""
    parts = _split(text, None)
    if parts and has_decimals and re.fullmatch(r"[0-9]+\.[0-9]{3}", parts.digits):
        parts = parts._replace(digits=f"{parts.digits}0")
    if parts is None or parts.sign or (number := _value(parts, None, text)) is None:
        raise BadRequest(_("expected a number, found {text}", text=quoted(text)))
    return number


def parse_whole(text: str, lowest: int, highest: int) -> int:
    number = parse_number(text)
    lacks_a_zero = re.fullmatch(r"[0-9]+,[0-9]{1,2}", text.strip())  # as 10,00 may
    if not lowest <= number <= highest or number != int(number) or lacks_a_zero:
        message = _(
            "expected a whole number from {lowest} to {highest}, found {text}",
            lowest=format_number(lowest, 0),
            highest=format_number(highest, 0),
            text=quoted(text),
        )
        raise BadRequest(message)
    return int(number)


def currency_sign(text: str) -> str | None:
    """The currency that a typed amount names, if it names one."""
    parts = _split(text, None)
    return parts.sign if parts else None


def sign_called(word: str) -> str | None:
    """The currency that a sign or a word such as "Euro" stands for."""
    return currency_sign(f"1 {word}") if len(word) > 1 or not word.isalpha() else None


def currency_called(word: str) -> str | None:
    """The currency that a word stands for, including those written in letters: CHF, kr, R$."""
    word = word.removesuffix(".")
    if known := sign_called(word) or _WRITTEN_SIGNS.get(word.lower()):
        return known
    if re.fullmatch(r"[A-Z]{3}", word) and word not in _CODES_THAT_ARE_WORDS:
        from babel.numbers import is_currency

        return word if is_currency(word) else None
    return word if re.fullmatch(r"[A-Z]{1,3}[$£¥]", word) else None


def written_currency(text: str) -> str | None:
    """The currency in letters of an amount such as `CHF 20` or `20 kr`."""
    if re.search(r"\D,|,[^\d–—-]", text[:_LONGEST]):  # "Points,5" is two cells
        return None
    words = re.findall(r"[^\s\d.,'’–—-]+", text[:_LONGEST])
    currency = currency_called(words[0]) if len(words) == 1 else None
    return currency if currency and _split(text, currency) else None


def whole_cents(cents: Decimal, text: str) -> int:
    if cents < 0:
        raise BadRequest(_("expected an amount of zero or more, found {text}", text=quoted(text)))
    if cents > MAX_AMOUNT:
        limit = format_amount(MAX_AMOUNT, "")
        raise BadRequest(_("{text} is over the limit of {limit}", text=quoted(text), limit=limit))
    if cents != cents.to_integral_value():
        raise BadRequest(_("{text} is not a whole number of cents", text=quoted(text)))
    return int(cents)


def _split(text: str, currency: str | None) -> _Parts | None:
    typed = unicodedata.normalize("NFKC", text[: _LONGEST + 1]).strip().lower()
    typed = _ABBREVIATION_DOT.sub("", _NO_CENTS.sub("", typed))
    if len(text) > _LONGEST or not (found := _PARTS.fullmatch(typed)):
        return None
    before, minus_signs = re.subn("[-−(]", " ", found["before"])
    after = found["after"].removesuffix(")" if minus_signs else "")
    words, multiple, sign = f"{before} {after}", None, None
    if currency:
        own = re.escape(_ABBREVIATION_DOT.sub("", currency.lower()))
        if len(currency) > 2 and own[-1] == "s":
            own += "?"  # as in "1 point"
        words, found_own = re.subn(f"{own}(?![a-z])", " ", words)
        sign = _SIGNS.get(currency.lower(), currency) if found_own else None
    for word in re.findall(r"[a-z]+|\S", words):
        is_sign = word != "¢" and unicodedata.category(word[0]) == "Sc"
        if word in _MULTIPLES and multiple is None and word in after:
            multiple = _MULTIPLES[word]
        elif word in _MULTIPLES or not (is_sign or word in _SIGNS):
            return None
        sign = word if is_sign else _SIGNS.get(word, sign)
    multiple = (multiple or Decimal(1)).scaleb(int(found["exponent"] or 0))
    digits = found["digits"].strip()
    if found["exponent"] and digits.count(",") == 1:  # Excel writes 1,234E+05 in much of Europe
        digits = digits.replace(",", ".") + "0"
    return _Parts(digits, multiple, sign, bool(minus_signs))


def _value(parts: _Parts, known_mark: str | None, text: str) -> Decimal | None:
    mark = _decimal_mark(parts, known_mark, text)
    whole, *fraction = parts.digits.split(mark) if mark else [parts.digits]
    whole, decimals = re.sub("[^0-9]", "_", whole), "".join(fraction)
    if not _GROUPED.fullmatch(whole) or not re.fullmatch("[0-9]*", decimals):
        return None
    number = Decimal(f"0{whole.replace('_', '')}.{decimals}0") * parts.multiple
    return -number if parts.is_negative else number


def _decimal_mark(parts: _Parts, known_mark: str | None, text: str) -> str | None:
    digits = parts.digits
    if not _MIGHT_BE_THOUSANDS.fullmatch(digits):
        last = next((char for char in reversed(digits) if char in ".,"), None)
        return last if last and digits.count(last) == 1 else None
    separator = digits[-4]
    if parts.multiple > 1:
        return "."
    if known_mark != separator and (known_mark or separator == "," or parts.sign == "€"):
        return None
    message = _(
        "{text} could mean {thousands} or {decimal}: write one of those",
        text=quoted(text),
        thousands=digits.replace(separator, ""),
        decimal=digits.rstrip("0").rstrip(separator) if digits[-1] == "0" else digits + "0",
    )
    raise BadRequest(message)


def _is_in(currency: str, sign: str | None) -> bool:
    return sign is None or sign in currency or _SIGNS.get(currency.lower()) == sign

"""Reading amounts as people type them: `1,000`, `£1,000`, `1.700 €`, `50p`, `250k`."""

import re
import unicodedata
from decimal import Decimal

from engine.amounts.formatting import MAX_AMOUNT, format_amount
from engine.errors import BadRequest
from engine.words.text import quoted

_LONGEST = 60
_PARTS = re.compile(r"(?P<before>[^0-9]*?)\s*(?P<number>[.,]?[0-9][0-9.,'’ _]*)(?P<after>[^0-9]*)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}|[0-9]*")
_MIGHT_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SIGNS = {"usd": "$", "gbp": "£", "eur": "€", "inr": "₹", "p": "£", "pence": "£"}
_CENTS_PER = {
    **dict.fromkeys(("p", "pence", "c", "¢", "ct", "cent", "cents"), 1),
    **dict.fromkeys(("k", "thousand"), 1000_00),
    **dict.fromkeys(("m", "million"), 1_000_000_00),
}


def parse_amount(text: str, currency: str | None = None, decimal_mark: str | None = None) -> int:
    """Whole cents. `decimal_mark` settles `1.700` where the text's source is known to use one."""
    if text.isascii() and text.isdigit() and len(text) < 10:
        return 100 * int(text)
    if re.fullmatch(
        r"[0-9]{1,9}([.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}", text
    ):  # as R and Excel write
        return whole_cents(100 * Decimal(text.replace(",", ".")), text)
    number, cents_per, sign = _split(text, currency)
    if sign and currency and sign not in currency and currency.upper() != _code_of(sign):
        raise BadRequest(f"{quoted(text)} is in {sign}, but the currency here is {currency}")
    if _MIGHT_BE_THOUSANDS.fullmatch(number):
        if "," in number or cents_per > 100:
            decimal_mark = "."
        elif sign == "€":
            decimal_mark = ","
        elif decimal_mark is None:
            thousands, decimal = number.replace(".", ""), f"{Decimal(number).normalize():f}"
            raise BadRequest(
                f"{quoted(text)} could mean {thousands} or {decimal}: write one of those"
            )
    return whole_cents(_number(number, decimal_mark, text) * cents_per, text)


def currency_sign(text: str) -> str | None:
    """The currency that a typed amount names, if it names one."""
    try:
        return _split(text, None)[2]
    except BadRequest:
        return None


def whole_cents(cents: Decimal, text: str) -> int:
    if cents < 0:
        raise BadRequest(f"expected an amount of zero or more, found {quoted(text)}")
    if cents > MAX_AMOUNT:
        raise BadRequest(f"{quoted(text)} is over the limit of {format_amount(MAX_AMOUNT, '')}")
    if cents != cents.to_integral_value():
        raise BadRequest(f"{quoted(text)} is not a whole number of cents")
    return int(cents)


def _split(text: str, currency: str | None) -> tuple[str, int, str | None]:
    """The digits, how many cents one of them is worth, and the currency named beside them."""
    parts = len(text) <= _LONGEST and _PARTS.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not parts:
        raise _not_an_amount(text)
    if re.search("[-−(]", parts["before"]):
        raise BadRequest(f"expected an amount of zero or more, found {quoted(text)}")
    words = f"{parts['before']} {parts['after'].removeprefix('-')}".lower()
    if currency:
        own = re.escape(currency.lower())
        words = re.sub(f"{own}?" if len(currency) > 2 and own[-1] == "s" else own, " ", words)
    cents_per, sign = None, None
    for word in re.findall(r"[a-z]+|\S", words):
        is_sign = word != "¢" and unicodedata.category(word[0]) == "Sc"
        if word in _CENTS_PER and cents_per is None and word in parts["after"].lower():
            cents_per = _CENTS_PER[word]
        elif word in _CENTS_PER or not (is_sign or word in _SIGNS):
            raise _not_an_amount(text)
        sign = word if is_sign else _SIGNS.get(word, sign)
    return parts["number"].strip(), cents_per or 100, sign


def _number(number: str, decimal_mark: str | None, text: str) -> Decimal:
    last_mark = next((char for char in reversed(number) if char in ".,"), None)
    if not _MIGHT_BE_THOUSANDS.fullmatch(number):
        decimal_mark = last_mark if last_mark and number.count(last_mark) == 1 else None
    whole, _, fraction = number.partition(decimal_mark) if decimal_mark else (number, "", "")
    whole = re.sub("[^0-9]", "_", whole)
    if not _GROUPED.fullmatch(whole) or not re.fullmatch("[0-9]*", fraction):
        raise _not_an_amount(text)
    return Decimal(f"0{whole.replace('_', '')}.{fraction}0")


def _code_of(sign: str) -> str | None:
    return next((code.upper() for code, known in _SIGNS.items() if known == sign), None)


def _not_an_amount(text: str) -> BadRequest:
    return BadRequest(f'expected an amount such as 1000, "£1,000" or "50p", found {quoted(text)}')

"""Showing a workbook's numbers and dates as their formats do, in the language in use."""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from engine.amounts.parsing import currency_called
from engine.words import language

SHORT_DATE = "mm-dd-yy"
"""Stands for whichever short form of a date the reader's computer uses."""

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+\.?\d*)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_FRACTION = re.compile(r"([#0?,]+ +)?[#0?]+ */ *([#0?]{1,5}|[1-9]\d{0,4})")
_DECIMAL = re.compile(r"([#0?,]*?)(?:\.([#0?]*))?(,*)(?:[Ee][-+](0+))?")
_LONGEST_FORMAT = 255  # Excel's own limit
_ROUNDING = Context(prec=999, rounding=ROUND_HALF_UP)


def show_number(number: Decimal, number_format: str) -> str:
    tokens, sign = _section_for(number, number_format)
    places = [n for n, token in enumerate(tokens) if re.fullmatch(r"(?i)[#?@.\d]|general", token)]
    if not places:
        return _literal(tokens).strip()
    first, end = places[0], places[-1] + 1
    while tokens[end : end + 1] == (",",):
        end += 1
    digits = _digits(abs(number).scaleb(2 * tokens.count("%")), tokens[first:end])
    return f"{sign}{_literal(tokens[:first])}{digits}{_literal(tokens[end:])}".strip()


def show_moment(days: float, moment: datetime, number_format: str) -> str:
    """A date or time as its format shows it.

    `days` is the number that the cell holds, which a format such as `[h]:mm` counts from.
    """
    from babel.dates import format_date

    code = language.current().code
    if number_format == SHORT_DATE:
        return format_date(moment, "medium", code)
    if "[$-F800]" in number_format.upper():  # the computer's long form
        return format_date(moment, "full", code)
    tokens = _sections(number_format)[0]
    keys = [token.lower() for token in tokens]
    if "0" not in keys:
        moment += timedelta(milliseconds=500)
    shown, decimals = [], iter(f"{moment.microsecond:06}")
    for place, key in enumerate(keys):
        if elapsed := re.fullmatch(r"\[(h+|m+|s+)\]", key):
            seconds = {"h": 3600, "m": 60, "s": 1}[key[1]]
            text = f"{round(days * 86400) // seconds:0{len(elapsed[1])}}"
        elif key == "am/pm":
            text = "AM" if moment.hour < 12 else "PM"
        elif key[0] == "h":
            text = f"{(moment.hour % 12 or 12) if 'am/pm' in keys else moment.hour:0{len(key)}}"
        elif key in ("m", "mm") and _is_minutes(keys, place):
            text = f"{moment.minute:0{len(key)}}"
        elif key[0] == "s":
            text = f"{moment.second:0{len(key)}}"
        elif key[0] in "ymd":
            names = {"ddd": "EEE", "dddd": "EEEE", "y": "yy"}
            text = format_date(moment, names.get(key[:4], key[:5].replace("m", "M")), code)
        elif key == "0":
            text = next(decimals, "0")
        else:
            text = _literal(tokens[place : place + 1])
        shown.append(text)
    return "".join(shown).strip()


def may_be_mistaken(moment: datetime, number_format: str) -> bool:
    """Whether a spreadsheet could have made this date or time out of `3/4`, `3:4` or `1/2/3`."""
    keys = [token.lower() for token in _sections(number_format)[0]]
    if not {"d", "y"} <= {key[0] for key in keys}:
        return True
    return moment.year >= 2000 and not any(key.startswith("mmm") for key in keys)


def is_percentage(number_format: str) -> bool:
    return "%" in _sections(number_format)[0]


@lru_cache(maxsize=64)
def currency_shown(number_format: str) -> str | None:
    tokens = _sections(number_format)[0]
    for token in tokens:
        if token.startswith("[$") and (sign := _literal((token,)).strip()):
            return currency_called(sign) or sign
    words = re.findall(r"[^\s\d#?,.()+-]+", _literal(tokens))
    return next(filter(None, map(currency_called, words)), None)


@lru_cache(maxsize=64)
def _sections(number_format: str) -> list[tuple[str, ...]]:
    sections: list[tuple[str, ...]] = [()]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT] or "General"):
        if token == ";":
            sections.append(())
        else:
            sections[-1] += (token,)
    return sections


def _section_for(number: Decimal, number_format: str) -> tuple[tuple[str, ...], str]:
    """The part of a format that applies to a number, and the minus sign that it still needs."""
    sections, sign = _sections(number_format)[:3], "-" if number < 0 else ""
    if _CONDITION.search(number_format):
        return next((one for one in sections if _applies(one, number)), ("General",)), sign
    if number < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2] if number == 0 and len(sections) > 2 else sections[0], sign


def _applies(section: tuple[str, ...], number: Decimal) -> bool:
    conditions = filter(None, map(_CONDITION.fullmatch, section))
    return all(_COMPARISONS.get(c[1], operator.eq)(number, Decimal(c[2])) for c in conditions)


def _literal(tokens: tuple[str, ...]) -> str:
    """What the tokens print. `_€` is a gap as wide as the sign, and `[$CHF-807]` prints CHF."""
    text = ""
    for token in tokens:
        if token.startswith("[$"):
            text += token[2:-1].partition("-")[0]
        elif token[0] in '"\\':
            text += token[1:].removesuffix('"') if token[0] == '"' else token[1:]
        elif token[0] not in "_*[":
            text += token
    return text


def _digits(number: Decimal, tokens: tuple[str, ...]) -> str:
    pattern = _literal(tokens)
    if found := _FRACTION.fullmatch(pattern):
        return _fraction(Fraction(number), bool(found[1]), found[2])
    if found := _DECIMAL.fullmatch(pattern):
        return _localized(_decimal(number, *found.groups("")))
    if number == int(number) and pattern.count("0") >= len(digits := str(int(number))):
        padded = iter(digits.zfill(pattern.count("0")))  # as in 000-000
        return re.sub("0", lambda _zero: next(padded), pattern)
    if number and not -10 < number.adjusted() < 15:  # as in 6.02E+23
        return _localized(f"{number.normalize():E}")
    return _localized(f"{number.normalize():f}")


def _fraction(number: Fraction, has_whole: bool, below: str) -> str:
    if below[0] in "#0?":
        denominator = number.limit_denominator(10 ** len(below) - 1).denominator
    else:
        denominator = int(below)
    numerator = int(number * denominator + Fraction(1, 2))
    if not has_whole:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    return f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)


def _decimal(number: Decimal, whole: str, decimals: str, thousands: str, exponent: str) -> str:
    power = number.adjusted() if exponent and number else 0
    scaled = number.scaleb(-power - 3 * len(thousands))
    rounded = scaled.quantize(Decimal(1).scaleb(-len(decimals)), context=_ROUNDING)
    before, _point, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    text = f"{before}.{after}" if after else before
    return f"{text}E{power:+0{len(exponent) + 1}}" if exponent else text


def _localized(digits: str) -> str:
    has_decimal_comma = language.decimal_mark() == ","
    return digits.translate(str.maketrans(".,", ",.")) if has_decimal_comma else digits


def _is_minutes(keys: list[str], place: int) -> bool:
    """Whether an `m` is minutes, which it is after hours or before seconds.

    Otherwise it is a month.
    """
    units = [(n, key.strip("[")[0]) for n, key in enumerate(keys) if re.match(r"\[?[ymdhs]", key)]
    before, after = [u for n, u in units if n < place], [u for n, u in units if n > place]
    return before[-1:] == ["h"] or after[:1] == ["s"]

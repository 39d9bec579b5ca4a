"""Reading a number as people write it, with any unit, currency sign or `x =` around it."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from engine.quiz.formulas import readable
from engine.quiz.units import unit_called

_LONGEST = 60
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_QUANTITY = re.compile(
    r"""(?:(?P<name>[^\W\d_]\w{0,2})?\ ?[=≈]\ ?)?
    (?P<sign>[-+]?)\ ?(?P<currency>[$£€¥₹]?)\ ?(?P<later_sign>-?)
    (?: (?:(?P<whole>\d+)\ )?(?P<above>\d+)\ ?/\ ?(?P<below>\d+)
      | (?P<digits>\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|[\d.,]*\d)
        (?:(?:e|\ ?[x×*·]\ ?10\^)\(?(?P<power>[-+]?\d{1,3})\)?)? )
    (?P<unit>\ ?[^\d\ .,].*)?""",
    re.VERBOSE | re.IGNORECASE,
)
_NAMES = [
    names.split()
    for names in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
        "nul een twee drie vier vijf zes zeven acht negen tien elf twaalf",
    )
]


class Quantity(NamedTuple):
    value: Fraction
    unit: str
    """The unit in its usual spelling, so that `metres` is `m`. It is empty if there is none."""
    name: str
    """The `x` of `x = 4`."""
    fraction: tuple[int, int] | None
    """Its numerator and denominator, if it is written as a fraction."""
    is_mixed: bool
    """Whether a whole number comes before that fraction."""
    has_power: bool

    @property
    def can_be_reduced(self) -> bool:
        return self.fraction is not None and (
            self.value.denominator == 1 or self.value.denominator != self.fraction[1]
        )

    @property
    def writing(self) -> tuple[object, ...]:
        """How the number is written, apart from its sign, its unit and its zeros."""
        return abs(self.value), self.fraction, self.is_mixed, self.has_power


def is_quantity(text: str) -> bool:
    is_something_else = re.search(r"\d!|^(1\d|20)\d0s", text)  # a factorial, or a decade
    return not is_something_else and any(read_quantity(text, mark) for mark in ".,")


def read_quantity(text: str, decimal_mark: str) -> Quantity | None:
    """Reads a number with its unit.

    `decimal_mark` decides only where a separator could also group thousands, as in `1,125`.
    """
    text = _plain(text)
    if len(text) > _LONGEST or not (found := _QUANTITY.fullmatch(text)):
        return None
    unit = unit_called(found["unit"] or found["currency"])
    if unit is None or (found["unit"] and found["currency"] and unit != found["currency"]):
        return None
    fraction, size = None, None
    if found["digits"]:
        size = _decimal(found["digits"], decimal_mark)
    elif int(found["below"]):
        fraction = int(found["above"]), int(found["below"])
        size = int(found["whole"] or 0) + Fraction(*fraction)
    if size is None:
        return None
    size *= Fraction(10) ** int(found["power"] or 0)
    is_negative = "-" in (found["sign"], found["later_sign"])
    name = (found["name"] or "").casefold()
    value = -size if is_negative else size
    return Quantity(value, unit, name, fraction, bool(found["whole"]), bool(found["power"]))


def number_called(word: str) -> int | None:
    """The number that a word spells, up to twelve."""
    word = _plain(word).casefold()
    return next((names.index(word) for names in _NAMES if word in names), None)


def quantities_in(sentence: str, decimal_mark: str) -> list[Quantity]:
    """The numbers that a question mentions, without their units."""
    numbers = re.findall(
        r"(?:\d+ )?\d+/\d+|\d+(?:[.,]\d+)*(?: ?[x×*·] ?10\^-?\d+)?", _plain(sentence)
    )
    return [one for text in numbers if (one := read_quantity(text, decimal_mark))]


def _plain(text: str) -> str:
    """The text with `1 1/2` for `1½`, `10^3` for `10³`, and only ASCII digits."""
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", readable(text))
    text = re.sub("[⁰¹²³⁴-⁹⁻⁺]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    text = unicodedata.normalize("NFKC", text.replace("º", "°"))
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = text.translate(str.maketrans("−–—‐⁄’٫٬٪", "----/'.'%"))
    text = re.sub(r"(?i)(?<=\d) (million(en)?|miljoen)\b", "×10^6", text)
    text = re.sub(r"(?<=\d),-(?!\d)", "", text)  # €5,- is five euros
    return " ".join(text.split()).rstrip(".!? ")


def _decimal(digits: str, decimal_mark: str) -> Fraction | None:
    digits = re.sub("[ ']", "", digits)
    likeliest_first = (",", ".") if decimal_mark == "." else (".", ",")
    for between in likeliest_first:
        mark = "." if between == "," else ","
        if re.fullmatch(rf"[1-9]\d{{0,2}}([{between}]\d{{3}})+([{mark}]\d+)?", digits):
            return Fraction(digits.replace(between, "").replace(",", "."))
        if re.fullmatch(rf"\d*[{mark}]?\d+", digits):
            return Fraction(digits.replace(",", "."))
    return None

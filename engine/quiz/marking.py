"""When two typed answers are the same: apart from letter case and spaces, or as numbers."""

import re
import unicodedata
from fractions import Fraction

from engine.quiz.question import LETTERS, Question

_FRACTION = re.compile(r"(-?)(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")
_DECIMAL = re.compile(r"-?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})")


def is_right(question: Question, answer: str, decimal_mark: str) -> bool:
    if question.choices:
        return answer in [LETTERS[place] for place in question.right_choices]
    keys = [normalize(key, decimal_mark) for key in question.answers]
    return normalize(answer, decimal_mark) in keys


def normalize(text: str, decimal_mark: str) -> str:
    """It is equal for two answers if they are the same."""
    words = " ".join(unicodedata.normalize("NFC", text).replace("−", "-").replace("’", "'").split())
    number = _number_in(words.removeprefix("+"), decimal_mark)
    return words.replace(" ", "").casefold() if number is None else str(number)


def _number_in(text: str, decimal_mark: str) -> Fraction | None:
    if found := _FRACTION.fullmatch(text):
        sign, whole, above, below = found.groups()
        size = int(whole or 0) + Fraction(int(above), int(below))
        return -size if sign else size
    text = text.replace(" ", "")
    between = "," if decimal_mark == "." else "."
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}([{between}]\d{{3}})+([{decimal_mark}]\d+)?", text):
        text = text.replace(between, "")
    return Fraction(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None

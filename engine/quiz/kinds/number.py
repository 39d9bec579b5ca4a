"""A question whose answer is typed, and is compared with the key by its value."""

import re
from collections.abc import Hashable
from fractions import Fraction

from engine.quiz.kinds.base import Grade, TypedKind, Written
from engine.quiz.kinds.text import normalize_text
from engine.quiz.quantities import Quantity, number_called, quantities_in, read_quantity
from engine.quiz.question import Question
from engine.quiz.units import units_in
from engine.words.text import listed

_CONVERSIONS = {Fraction(n) ** way for n in (10, 100, 1000, 10**6, 60, 3600) for way in (1, -1)}
_ASKS_FOR_A_FORM = re.compile(
    r"(?i)\b(as|to|into|in|als) (an? |een |eine[nr]? )?(\w+ )?"
    r"(fraction|decimal(?! place)|mixed number|standard form|scientific notation"
    r"|\w*bruch|dezimalzahl|breuk|kommagetal|decimaal getal)\b"
)
_ASKS_FOR_DIGITS = re.compile(r"(?i)digit|figures|numeral|ziffer|cijfer")


class Number(TypedKind):
    def grade(self, question: Question, answer: Written, key_decimal_mark: str) -> Grade:
        keys = [
            one for key in question.alternatives if (one := read_quantity(key, key_decimal_mark))
        ]
        if (given := read_quantity(*_in_digits(question, answer))) is None:
            return _grade_words(question, answer, keys)
        grades = [_grade(question, given, key, key_decimal_mark) for key in keys]
        return max(grades, key=lambda grade: grade.value, default=Grade.WRONG)

    def normalize(self, answer: str) -> Hashable:
        """A value that is equal for equal numbers.

        `1.000` equals only itself, as its value depends on who wrote it.
        """
        one, other = (read_quantity(answer, mark) for mark in ".,")
        if one is None or one != other:
            return normalize_text(answer)
        return one.value, one.unit, one.fraction, one.has_power

    def key(self, question: Question) -> str:
        keys = listed(question.alternatives, "or")
        return f"{keys} (± {question.tolerance})" if question.tolerance else keys


def _in_digits(question: Question, answer: Written) -> Written:
    """Turns a word such as `eight` into digits, unless doing that may be the task."""
    number, words = number_called(answer.text), re.findall(r"\w+", question.text)
    if number is None or _ASKS_FOR_DIGITS.search(question.text):
        return answer
    return answer if number in map(number_called, words) else answer._replace(text=str(number))


def _grade_words(question: Question, answer: Written, keys: list[Quantity]) -> Grade:
    """Marks an answer that is not a plain number.

    It is right if it is a whole key such as `x = 2; x = -2`. The host must judge one like `about
    8`.
    """
    if normalize_text(answer.text) in map(normalize_text, question.answers):
        return Grade.RIGHT
    values = [one.value for one in quantities_in(*answer)]
    return Grade.NEAR_MISS if any(values == [abs(key.value)] for key in keys) else Grade.WRONG


def _grade(question: Question, given: Quantity, key: Quantity, decimal_mark: str) -> Grade:
    if abs(given.value - key.value) > _tolerance(question, key, decimal_mark):
        return Grade.NEAR_MISS if _is_converted(given, key) else Grade.WRONG
    mentioned = quantities_in(question.text, decimal_mark)
    is_copied = given.writing != key.writing and given.writing in [one.writing for one in mentioned]
    is_reduced = not key.can_be_reduced and (key.fraction or key.value.denominator == 1)
    is_unreduced = given.can_be_reduced and is_reduced
    has_other_form = _form(given) != _form(key) and _ASKS_FOR_A_FORM.search(question.text)
    has_other_name = key.name and given.name and key.name != given.name
    if is_copied or is_unreduced or has_other_form or has_other_name:
        return Grade.NEAR_MISS
    if given.unit in ("", key.unit) or (given.unit == "°" and key.unit in ("°C", "°F")):
        return Grade.RIGHT
    # 0.25% is no answer to "Write 25% as a decimal", though that question has a percent sign.
    is_of_a_percentage = given.unit == "%" and 100 * key.value in [one.value for one in mentioned]
    may_add_unit = not key.unit and given.unit in units_in(question.text)
    return Grade.RIGHT if may_add_unit and not is_of_a_percentage else Grade.NEAR_MISS


def _form(number: Quantity) -> tuple[bool, bool, bool]:
    return number.fraction is not None, number.is_mixed, number.has_power


def _tolerance(question: Question, key: Quantity, decimal_mark: str) -> Fraction:
    if (tolerance := read_quantity(question.tolerance, decimal_mark)) is None:
        return Fraction(0)
    is_a_share = tolerance.unit == "%" and key.unit != "%"
    return abs(tolerance.value * key.value / 100 if is_a_share else tolerance.value)


def _is_converted(given: Quantity, key: Quantity) -> bool:
    """Whether it could be the key in another unit, as 100 cm is 1 m, and 0.5 is 50%."""
    if given.unit == key.unit or not key.value:
        return False
    if "%" in (given.unit, key.unit):
        return given.value / key.value == Fraction(100) ** (1 if given.unit == "%" else -1)
    return bool(given.unit and key.unit) and given.value / key.value in _CONVERSIONS

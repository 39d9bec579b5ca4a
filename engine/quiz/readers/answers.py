"""Deciding whether a column of answers holds texts, numbers or letters."""

from pathlib import Path
from typing import Literal, NamedTuple, get_args

from engine.errors import BadFile
from engine.quiz.readers.entries import not_a_choice
from engine.quiz.readers.marks import (
    Marked,
    by_letter,
    by_number,
    by_text,
    could_be_a_choice,
    is_place,
    numbers_in,
)
from engine.words.text import listed, quoted
from engine.words.translation import N_, _

AnswerFormat = Literal["text", "number", "letter"]
_Meanings = dict[AnswerFormat, list[str]]
"""The right answers of one row, under each format that fits it."""

_AS: dict[AnswerFormat, str] = {
    "text": N_("{answer} as text"),
    "number": N_("{answer} as a choice's number"),
    "letter": N_("{answer} as a choice's letter"),
}


class Hints(NamedTuple):
    """What a file's layout says about its answers."""

    is_sheet: bool = True
    """False for typed text, where the choices count from 1 and always include the right one."""
    first_label: str = "1"
    """The letter or number of the first choice, if it has one."""
    counts_from_one: bool = False
    """Whether it is a vendor's template, whose answers are always numbers from 1."""
    is_index: bool = False
    """Whether the answers are headed as an index, which programs count from 0."""
    is_answer_first: bool = False


class AmbiguousAnswers(BadFile):
    """Two formats fit the answers, and they disagree."""

    question: str
    meanings: dict[AnswerFormat, list[str]]
    """That question's right answers, under each format."""


def settle(
    path: Path, rows: list[Marked], hints: Hints, asked: AnswerFormat | None
) -> AnswerFormat:
    """Gives each entry its answers, or the reason that it has none."""
    first = _first_number(rows, hints)
    may_add = hints.is_sheet and _may_be_only_wrong_choices(rows, hints, first, asked)
    meanings = [_meanings(row, hints, first, may_add) for row in rows]
    rivals = [asked] if asked else _likeliest(meanings, hints)
    chosen = rivals[0]
    # Some rows may be written in another way than the rest.
    others = [
        _other_reading(row, found, asked)
        for row, found in zip(rows, meanings, strict=True)
        if chosen not in found
    ]
    if not asked and not hints.counts_from_one:
        rivals += filter(None, set(others))
    for row, found in zip(rows, meanings, strict=True):
        _check_agreement(path, row, {one: found[one] for one in found if one in rivals}, hints)
        reading = chosen if chosen in found else _other_reading(row, found, asked)
        if reading:
            row.entry.answers = found[reading]
        else:
            row.entry.error = not_a_choice(row.mark)
        if reading == "letter" and chosen != "letter":
            warning = _("The answer {answer} is read as a choice's letter, unlike most others.")
            row.entry.warnings.append(warning.format(answer=quoted(row.mark)))
    _add_missing_choices(rows)
    if chosen == "number" and hints.is_sheet and _is_counting_ambiguous(rows, hints, first):
        warning = _("The choices are taken to count from {first}. Check this answer.")
        row = next((row for row in rows if by_number(row, first)), rows[0])
        row.entry.warnings.append(warning.format(first=first))
    return chosen


def _meanings(row: Marked, hints: Hints, first: int, may_add: bool) -> _Meanings:
    text, number, letter = by_text(row), by_number(row, first), by_letter(row)
    is_decimal = len(text) == 1 or ("." in row.mark and could_be_a_choice(row))
    if len(number) > 1 and is_decimal and not hints.counts_from_one:
        number = []
    # Under A to D, three wrong choices leave room for the right one.
    has_room = hints.first_label == "a" and not all(row.entry.choices) and not is_place(row.mark)
    if not text and not letter and (may_add or has_room) and could_be_a_choice(row):
        text = [row.mark]
    found: _Meanings = {"text": text, "number": number, "letter": letter}
    return {reading: answers for reading, answers in found.items() if answers}


def _likeliest(meanings: list[_Meanings], hints: Hints) -> list[AnswerFormat]:
    """The format that fits the most rows, and then any that the column does not rule out."""
    fits = {one: sum(one in found for found in meanings) for one in get_args(AnswerFormat)}
    most = max(fits.values())
    if hints.counts_from_one and fits["number"] == most:
        return ["number"]
    best = [one for one in fits if fits[one] == most]
    if most == sum(map(bool, meanings)):
        return best
    return best + [one for one in fits if 2 * fits[one] > len(meanings)]


def _other_reading(
    row: Marked, found: _Meanings, asked: AnswerFormat | None
) -> AnswerFormat | None:
    """The format of a row that does not fit its column.

    A stray number is never taken for a choice's place, as it may be a mistyped sum.
    """
    if "text" in found and (not is_place(row.mark) or (len(found) == 1 and by_text(row))):
        return "text"
    if "letter" in found and not asked:
        return "letter"
    return None


def _check_agreement(path: Path, row: Marked, found: _Meanings, hints: Hints) -> None:
    if len(set(map(frozenset, found.values()))) > 1:
        meanings = (_(_AS[one], answer=listed(map(quoted, found[one]))) for one in found)
        cause = _(
            "the answer {answer} could mean {meanings}. Settle it with {flags}",
            answer=quoted(row.mark),
            meanings=listed(meanings, "or"),
            flags=listed((f"--answers {reading}" for reading in found), "or"),
        )
        error = AmbiguousAnswers(path, cause, row.row, "row" if hints.is_sheet else "line")
        error.question, error.meanings = row.entry.text, found
        raise error


def _may_be_only_wrong_choices(
    rows: list[Marked], hints: Hints, first: int, asked: AnswerFormat | None
) -> bool:
    """Whether the choices may lack the right answer, as they can in our own layout."""
    if hints.is_answer_first:
        return True
    if hints.counts_from_one or any(map(by_text, rows)):
        return False
    places = sum(bool(by_number(row, first) or by_letter(row)) for row in rows)
    return asked == "text" or 2 * places < len(rows)


def _add_missing_choices(rows: list[Marked]) -> None:
    lacking = [row for row in rows if not set(row.entry.answers) <= set(row.entry.choices)]
    for row in lacking:
        row.entry.add_to_choices(row.entry.answers)
    if len(lacking) == len(rows):
        warning = _("No answer is among its choices, so each is added to them.")
        rows[0].entry.warnings.append(warning)
        return
    for row in lacking:
        warning = _("The answer {answer} is not one of the choices, so it is added to them.")
        row.entry.warnings.append(warning.format(answer=quoted(row.mark)))


def _first_number(rows: list[Marked], hints: Hints) -> int:
    if hints.counts_from_one or not hints.is_sheet:
        return 1
    from_zero, from_one = (sum(bool(by_number(row, first)) for row in rows) for first in (0, 1))
    has_zero = any(0 in numbers_in(row) for row in rows)
    return 0 if hints.first_label == "0" or (has_zero and from_zero >= from_one) else 1


def _is_counting_ambiguous(rows: list[Marked], hints: Hints, first: int) -> bool:
    if hints.counts_from_one or hints.first_label == "0":
        return False
    if any(by_number(row, 1 - first) and not by_number(row, first) for row in rows):
        return True
    # Headings such as "Option 1" say how the choices are counted.
    is_said = hints.first_label == "1" and not hints.is_index
    return first == 1 and not is_said and all(by_number(row, 0) for row in rows if numbers_in(row))

"""Deciding whether a column of answers holds texts, numbers or letters."""

import re
from decimal import Decimal
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from engine.errors import BadFile
from engine.hosting.quiz_files.entries import Entry, not_a_choice
from engine.hosting.quiz_files.headings import Columns
from engine.words.text import listed, quoted
from engine.words.translation import N_, _

Reading = Literal["text", "number", "letter"]

_BETWEEN = r"\s*[,;|&+/]\s*|\s+(?:and|und|en)\s+"
_NAME_OF_A_CHOICE = re.compile(r"(option|choice|answer|antwort|antwoord|optie|keuze)[ _]?")
_AS: dict[Reading, str] = {
    "text": N_("{answer} as text"),
    "number": N_("{answer} as a choice's number"),
    "letter": N_("{answer} as a choice's letter"),
}


class AmbiguousAnswers(BadFile):
    """Two readings of the answers fit, and they disagree."""

    readings: tuple[Reading, ...] = ()


class Marked(NamedTuple):
    """An entry with choices, and what its file says is right."""

    entry: Entry
    row: int
    mark: str
    values: list[str]
    """The mark and then each choice, as a workbook holds them and whatever it shows."""


def settle(path: Path, rows: list[Marked], columns: Columns, asked: Reading | None) -> None:
    """Gives each entry its answers, or the reason that it has none."""
    first = _first_number(rows, columns)
    readings: dict[Reading, list[list[str]]] = {
        "text": [_by_text(row) for row in rows],
        "number": [_by_number(row, first, columns.counts_from_one) for row in rows],
        "letter": [_by_letter(row) for row in rows],
    }
    chosen = asked or _reading_of_column(path, rows, readings, columns)
    are_only_wrong = chosen == "text" and not any(readings["text"])
    may_add = are_only_wrong or (_is_our_layout(columns) and chosen != "number")
    for place, row in enumerate(rows):
        found = {reading: answers[place] for reading, answers in readings.items()}
        if chosen:
            row.entry.answers = found[chosen]
        else:  # texts in some rows and letters in others
            _check_agreement(path, [row], {"text": [found["text"]], "letter": [found["letter"]]})
            row.entry.answers = found["text"] or found["letter"]
        if row.entry.answers:
            continue
        if found["text"] and not _is_place(row.mark):  # spelt out, among numbers or letters
            row.entry.answers = found["text"]
        elif may_add and _could_be_a_choice(row):
            add_to_choices(row.entry, [row.mark])
            doubt = _("The answer {answer} is not one of the choices, so it is added to them.")
            row.entry.doubts.append(doubt.format(answer=quoted(row.mark)))
        else:
            row.entry.obstacle = not_a_choice(row.mark)
    if chosen == "number" and first == 1 and _may_count_from_zero(rows, columns):
        doubt = _("The answers are taken to count from 1, as none is 0. Check this one.")
        rows[0].entry.doubts.append(doubt)


def add_to_choices(entry: Entry, answers: list[str]) -> None:
    """At a place that does not give it away, and is the same each time that the file is read."""
    entry.answers, entry.choices = answers, list(filter(None, entry.choices))
    places = Random(entry.text.encode(errors="replace"))
    for answer in answers:
        if answer not in entry.choices:
            entry.choices.insert(places.randint(0, len(entry.choices)), answer)


def _reading_of_column(
    path: Path, rows: list[Marked], readings: dict[Reading, list[list[str]]], columns: Columns
) -> Reading | None:
    """The one that fits the most rows. None if texts and letters are mixed."""
    fits = {reading: sum(map(bool, answers)) for reading, answers in readings.items()}
    if columns.counts_from_one and fits["number"] >= fits["text"] and fits["number"]:
        return "number"
    most = max(fits.values())
    best = {reading: readings[reading] for reading in fits if fits[reading] == most}
    if "number" in best and _is_our_layout(columns) and all(map(_is_among_numbers, rows)):
        # The choices may be only the wrong ones.
        best = {"text": [_by_text(row) or [row.mark] for row in rows], "number": best["number"]}
    _check_agreement(path, rows, best)
    if most == len(rows) or ("text" not in best and 2 * most > len(rows)):
        return next(iter(best))
    is_mixed = any(_by_letter(row) and not _by_text(row) for row in rows)
    if is_mixed:
        return None
    return "text" if fits["text"] or not most else next(iter(best))


def _check_agreement(
    path: Path, rows: list[Marked], readings: dict[Reading, list[list[str]]]
) -> None:
    for place, row in enumerate(rows):
        found = {reading: all_[place] for reading, all_ in readings.items() if all_[place]}
        if len(set(map(frozenset, found.values()))) > 1:
            meanings = (_(_AS[r], answer=listed(map(quoted, one))) for r, one in found.items())
            cause = _(
                "the answer {answer} could mean {meanings}. Settle it with {flags}",
                answer=quoted(row.mark),
                meanings=listed(meanings, "or"),
                flags=listed((f"--answers {reading}" for reading in found), "or"),
            )
            error = AmbiguousAnswers(path, cause, row.row, "row")
            error.readings = tuple(found)
            raise error


def _by_text(row: Marked) -> list[str]:
    choices = row.entry.choices
    if found := _choice_called(row.mark, choices):
        return [found]
    if (value := _number_in(row.values[0])) is not None:
        pairs = zip(choices, row.values[1:], strict=True)
        equal = {choice for choice, held in pairs if _number_in(held) == value}
        return list(equal) if len(equal) == 1 else []
    for between in (r"\s*[;|]\s*", r"\s*,\s*"):
        parts = [_choice_called(part, choices) for part in re.split(between, row.mark)]
        if all(parts):
            return parts
    return []


def _choice_called(text: str, choices: list[str]) -> str:
    """Capitals are ignored only where they do not tell two choices apart, as in CO and Co."""
    if text in choices:
        return text
    alike = {choice for choice in choices if choice.casefold() == text.casefold()}
    return alike.pop() if len(alike) == 1 else ""


def _number_in(text: str) -> Decimal | None:
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text):
        return Decimal(text.replace(",", ""))
    is_number = re.fullmatch(r"-?(\d+[.,]?\d*|\.\d+)", text)
    return Decimal(text.replace(",", ".")) if is_number else None


def _by_number(row: Marked, first: int, is_sure: bool = False) -> list[str]:
    if "." in row.values[0] and not is_sure and _by_text(row):
        return []  # 1.3 is then a decimal, and not what Excel made of 1,3
    return _choices_at([number - first for number in _numbers_of(row)], row)


def _numbers_of(row: Marked) -> list[int]:
    parts = _parts(re.sub(r"^(\d+)\.0+$", r"\1", row.values[0]))
    return list(map(int, parts)) if all(re.fullmatch("[0-9]{1,2}", p) for p in parts) else []


def _by_letter(row: Marked) -> list[str]:
    if found := re.fullmatch(r"\(?([A-Ja-j])[.):] ?(.+)", row.mark):  # as in "B) Lima"
        named = _choices_at([ord(found[1].lower()) - ord("a")], row)
        if _choice_called(found[2], named):
            return named
    parts = _parts(row.mark)
    if not all(re.fullmatch("[a-j]", part) for part in parts):
        return []
    return _choices_at([ord(part) - ord("a") for part in parts], row)


def _parts(mark: str) -> list[str]:
    bare = _NAME_OF_A_CHOICE.sub("", mark.lower()).strip("()[].,; ")
    return re.split(rf"{_BETWEEN}|[.\s]+", bare)


def _choices_at(places: list[int], row: Marked) -> list[str]:
    choices = row.entry.choices
    found = [choices[place] if 0 <= place < len(choices) else "" for place in places]
    return found if all(found) else []


def _first_number(rows: list[Marked], columns: Columns) -> int:
    if columns.counts_from_one:
        return 1
    from_zero, from_one = (sum(bool(_by_number(row, first)) for row in rows) for first in (0, 1))
    has_zero = any(0 in _numbers_of(row) for row in rows)
    return 0 if columns.first_label == "0" or (has_zero and from_zero >= from_one) else 1


def _may_count_from_zero(rows: list[Marked], columns: Columns) -> bool:
    """Headings such as "Option 1" say how the choices are counted."""
    is_said = columns.counts_from_one or (columns.first_label == "1" and not columns.is_index)
    return not is_said and all(_by_number(row, 0) for row in rows)


def _is_our_layout(columns: Columns) -> bool:
    """The answer comes first, and the choices after it need not include it."""
    return all(column is None or column > columns.answers[0] for column in columns.choices)


def _could_be_a_choice(row: Marked) -> bool:
    """Not if it is a choice but for its capitals, or a 5 or an E beside words."""
    choices = list(filter(None, row.entry.choices))
    if row.mark.casefold() in map(str.casefold, choices):
        return False
    if _number_in(row.mark) is not None and any(re.search(r"\d", choice) for choice in choices):
        return True
    return not _is_place(row.mark) or all(len(choice) == 1 for choice in choices)


def _is_place(mark: str) -> bool:
    return all(re.fullmatch(r"[a-j0-9]", part) for part in _parts(mark))


def _is_among_numbers(row: Marked) -> bool:
    return all(_number_in(value) is not None for value in row.values if value)

"""Quizzes in plain text with no headings: Moodle's Aiken, and Quizlet's terms."""

import re
from collections.abc import Iterator

from engine.quiz.readers.choices import LABELLED, split_at_letters
from engine.quiz.readers.entries import Entry, not_a_choice, one_line
from engine.quiz.readers.headings import is_heading
from engine.quiz.readers.marks import Marked, by_letter, by_text, is_place, place_of
from engine.words.translation import _

_ANSWER = re.compile(r"(?:correct )?(?:answer|antwort|antwoord|lösung)\s*:\s*(.*)", re.IGNORECASE)
_REMARK = re.compile(r"(explanation|feedback|erklärung|uitleg)\s*:", re.IGNORECASE)
_TOO_MANY_TITLES = 4


def read_text(text: str) -> Iterator[Entry]:
    """Nothing, if it is in neither layout."""
    lines = text.split("\n")
    filled = list(filter(None, map(str.strip, lines)))
    has_tabs = 2 * sum(line.count("\t") == 1 for line in filled) >= len(filled)
    marks = [found[1] for found in map(_ANSWER.fullmatch, filled) if found]
    if marks and (any(map(is_place, marks)) or not has_tabs):
        yield from _aiken(list(map(one_line, lines)))
    elif has_tabs:
        yield from _terms(lines)


def begins_with_terms(text: str) -> bool:
    """Then a later pair such as "front" and "back" is one more of them, and not headings."""
    rows = [line.strip().split("\t") for line in text.split("\n") if line.strip()]
    are_pairs = all(len(row) == 2 and not is_heading(row) for row in rows[:_TOO_MANY_TITLES])
    return are_pairs and all(len(row) <= 2 for row in rows)


def _terms(lines: list[str]) -> Iterator[Entry]:
    """Quotes and commas are part of the text, as this is not CSV."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            term, *rest = map(one_line, line.split("\t"))
            entry = Entry(_line(number), term, answers=list(filter(None, rest)))
            if len(entry.answers) > 1:
                entry.error = _("it has more than one tab")
            yield entry


def _aiken(lines: list[str]) -> Iterator[Entry]:
    entry = None
    for place, line in enumerate(lines):
        if not line or _REMARK.match(line):
            continue
        choice, answer = LABELLED.fullmatch(line), _ANSWER.fullmatch(line)
        if entry and answer:
            _mark(entry, answer[1])
            yield entry
            entry = None
        elif entry and choice and place_of(choice["letter"]) == len(entry.choices):
            entry.choices.append(choice["text"])
        elif entry and choice and entry.choices:
            entry.error = _("the letters of its choices are not in order")
        elif not entry or _begins_a_question(lines, place, entry):
            if entry:
                yield entry
            entry = Entry(_line(place + 1), line)
        elif entry.choices:
            entry.choices[-1] += f" {line}"
        else:
            entry.text += f" {line}"
    if entry:
        yield entry


def _begins_a_question(lines: list[str], place: int, last: Entry) -> bool:
    """Whether the last one ends here with no answer, or this line only carries it on."""
    following = LABELLED.fullmatch("".join(lines[place + 1 : place + 2]))
    is_before_choices = following is not None and following["letter"] in "Aa"
    return not lines[place - 1] or (bool(last.choices) and is_before_choices)


def _mark(entry: Entry, mark: str) -> None:
    if not mark:
        return
    if len(entry.choices) == 1:  # they may all be on one line
        entry.choices = split_at_letters(f"A. {entry.choices[0]}") or entry.choices
    row = Marked(entry, 0, mark, mark, entry.choices)
    if entry.choices or re.fullmatch("[A-F]", mark):
        entry.answers = by_letter(row) or by_text(row)
    else:
        entry.answers = [mark]
    if not entry.answers:
        entry.error = entry.error or not_a_choice(mark)


def _line(number: int) -> str:
    return _("Line {line}", line=number)

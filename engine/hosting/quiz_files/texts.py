"""Quizzes in plain text with no headings: Moodle's Aiken, and Quizlet's terms."""

import re
from collections.abc import Iterator

from engine.hosting.quiz_files.entries import Entry, not_a_choice, one_line
from engine.words.translation import _

_CHOICE = re.compile(r"([A-Za-z])[.)]\s*(\S.*)")
_ANSWER = re.compile(r"(?:correct )?(?:answer|antwort|antwoord|lösung)\s*:\s*(.*)", re.IGNORECASE)


def read_text(text: str) -> Iterator[Entry]:
    """Nothing, if it is in neither layout."""
    lines = text.split("\n")
    if any(_ANSWER.fullmatch(line.strip()) for line in lines):
        yield from _aiken([line.strip() for line in lines])
    elif 2 * sum(line.strip().count("\t") == 1 for line in lines) >= sum(map(_is_filled, lines)):
        yield from _terms(lines)


def _is_filled(line: str) -> bool:
    return bool(line.strip())


def _terms(lines: list[str]) -> Iterator[Entry]:
    """Quotes and commas are part of the text, as this is not CSV."""
    for number, line in enumerate(lines, 1):
        if _is_filled(line):
            term, *rest = map(one_line, line.split("\t"))
            entry = Entry(_line(number), term, answers=list(filter(None, rest)))
            if len(entry.answers) > 1:
                entry.obstacle = _("it has more than one tab")
            yield entry


def _aiken(lines: list[str]) -> Iterator[Entry]:
    entry = None
    for place, line in enumerate(lines):
        if not line:
            continue
        choice, answer = _CHOICE.fullmatch(line), _ANSWER.fullmatch(line)
        if entry and answer:
            _mark(entry, answer[1])
            yield entry
            entry = None
        elif entry and choice and _place_of(choice[1]) == len(entry.choices):
            entry.choices.append(one_line(choice[2]))
        elif entry and choice and entry.choices:
            entry.obstacle = _("the letters of its choices are not in order")
        elif not entry or _begins_a_question(lines, place, entry):
            if entry:
                yield entry
            entry = Entry(_line(place + 1), one_line(line))
        elif entry.choices:
            entry.choices[-1] += f" {one_line(line)}"
        else:
            entry.text += f" {one_line(line)}"
    if entry:
        yield entry


def _begins_a_question(lines: list[str], place: int, last: Entry) -> bool:
    """Whether the last one ends here with no answer, or this line only carries it on."""
    following = _CHOICE.fullmatch("".join(lines[place + 1 : place + 2]))
    return not lines[place - 1] or bool(last.choices and following and following[1] in "Aa")


def _mark(entry: Entry, mark: str) -> None:
    letters = re.split(r"[\s,;]+", mark.rstrip(".)"))
    places = [_place_of(letter) if len(letter) == 1 else -1 for letter in letters]
    if all(0 <= place < len(entry.choices) for place in places):
        entry.answers = [entry.choices[place] for place in places]
    elif entry.choices and mark and one_line(mark) not in entry.choices:
        entry.obstacle = entry.obstacle or not_a_choice(mark)
    elif mark:
        entry.answers = [one_line(mark)]


def _place_of(letter: str) -> int:
    return ord(letter.lower()[0]) - ord("a")


def _line(number: int) -> str:
    return _("Line {line}", line=number)

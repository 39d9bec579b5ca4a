"""Finding the list of answers that may follow a typed quiz's questions."""

import re
from itertools import pairwise, takewhile

from attrs import define

from engine.quiz.readers.texts.lines import ANSWER_LABEL, Line, Role

_ITEM = re.compile(r"(?:\| ?)?Q?(\d{1,4})(?: ?[-–—=→|.):] ?| |(?=[A-Fa-f]\b))(\S.*)")


@define
class KeyItem:
    number: int
    mark: str
    explanation: str = ""


def split_off_key(lines: list[Line]) -> tuple[list[Line], list[KeyItem]]:
    """Separates the list of answers from the questions.

    One line stays in the key's place, so that what follows is no part of the last question.
    """
    others, key, is_in_key, highest = list[Line](), list[KeyItem](), False, 0
    has_one_label = sum(line.role in (Role.KEY, Role.ANSWER) for line in lines) == 1
    for place, line in enumerate(lines):
        following = lines[place + 1 : place + 9]
        if line.role is Role.KEY and _are_choices(following):
            continue
        if line.role in (Role.KEY, Role.ANSWER) and not line.text:
            is_key = _heads_a_key(line, following, highest, has_one_label and highest > 1)
            line = line._replace(role=Role.KEY if is_key else Role.ANSWER)
        is_bare = bool(others) and _begins_a_bare_key(line, following)
        if line.role is Role.KEY or (is_bare and not is_in_key):
            is_in_key = True
            others.append(Line(line.number, Role.KEY, "", "", is_heading=True))
        if line.role is Role.KEY or (is_in_key and line.role is Role.ANSWER and not line.text):
            key += _items(line.text)
            continue
        items = _items_on(line) if is_in_key else []
        is_new = items and 0 < highest < items[0].number and lines[place - 1].role is not line.role
        if items and (is_new or line.asks or _are_choices(following[:1])):
            is_in_key, items = False, []  # the questions begin again
        is_remark = line.role is Role.EXPLANATION or not (line.is_after_blank or line.is_heading)
        if items:
            key += items
        elif is_in_key and key and is_remark:
            key[-1].explanation = f"{key[-1].explanation} {line.text}".strip()
        elif not (is_in_key and line.whole.startswith("|")):
            others.append(line)
            if line.role in (Role.QUESTION, Role.NUMBERED):
                highest = max(highest, line.label or 0)
    return others, key


def _heads_a_key(line: Line, following: list[Line], highest: int, is_for_all: bool) -> bool:
    """Whether a line heads the answers of the whole quiz, and not those of one question."""
    numbers = [item.number for one in following for item in _items_on(one)]
    if line.role is Role.ANSWER:
        return is_for_all and numbers[:2] == [1, 2]
    return is_for_all or (bool(numbers) and numbers[0] <= max(highest, 1))


def _are_choices(lines: list[Line]) -> bool:
    """Whether the lines are a question's own choices, which may be headed "Answers"."""
    numbered = list(takewhile(lambda line: line.role is Role.NUMBERED, lines))
    after = [line.role for line in lines[len(numbered) :][:1]]
    if numbered:
        return after == [Role.ANSWER]
    return after in ([Role.LETTERED], [Role.BULLETED]) and not _items_on(lines[0])


def _begins_a_bare_key(line: Line, following: list[Line]) -> bool:
    """Whether a line begins a key that has no known heading. Such a key is told by its letters."""
    lines = following if line.is_heading or line.whole.endswith(":") else [line, *following]
    if not (line.is_after_blank and lines and re.match(r"1\W*[A-Fa-f]\b", lines[0].whole)):
        return False
    items = [item for one in takewhile(_items_on, lines) for item in _items_on(one)]
    are_letters = all(re.fullmatch(r"[A-Fa-f]([.)].*|(, ?[A-Fa-f])*)", one.mark) for one in items)
    return bool(items) and are_letters and not any(one.role is Role.ANSWER for one in following)


def _items_on(line: Line) -> list[KeyItem]:
    if line.role in (Role.QUESTION, Role.NUMBERED) and line.label:
        return _items(f"{line.label}. {line.text}")
    return _items(line.whole)


def _items(text: str) -> list[KeyItem]:
    """The answers on one line of a key, which may hold several, as in `1. B 2. C`."""
    if not (found := _ITEM.fullmatch(text)):
        return []
    number, starts = int(found[1]), [0]
    for later in re.finditer(r"(?<=[ ,;])(\d{1,4})(?:[.):] | ?[-–.):=]? ?[A-Fa-f]\b)", text):
        if int(later[1]) == number + len(starts) and later.start() > found.start(2):
            starts.append(later.start())
    items = []
    for start, end in pairwise([*starts, len(text)]):
        if found := _ITEM.fullmatch(text[start:end].rstrip(" ,;|")):
            mark, _bar, explanation = found[2].partition(" | ")
            mark = re.sub(rf"(?i)^{ANSWER_LABEL}: ", "", mark)
            items.append(KeyItem(int(found[1]), mark, explanation))
    return items

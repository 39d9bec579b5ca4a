"""Finding the list of answers that may follow a typed quiz's questions."""

import re
from itertools import pairwise, takewhile

from attrs import define

from engine.quiz.readers.texts.lines import Line, Role

_ITEM = re.compile(r"(?:\| ?)?Q?(\d{1,4})(?: ?[-–—=→|.):] ?| |(?=[A-Fa-f]\b))(\S.*)")


@define
class KeyItem:
    number: int
    mark: str
    explanation: str = ""


def split_off_key(lines: list[Line]) -> tuple[list[Line], list[KeyItem]]:
    others, key, is_in_key = list[Line](), list[KeyItem](), False
    for place, line in enumerate(lines):
        following = lines[place + 1 : place + 9]
        if line.role is Role.KEY and not _are_choices(following):
            is_in_key = True
            key += _items(line.text)
            continue
        is_in_key = is_in_key or (bool(others) and _begins_a_bare_key(line, following))
        items = _items_on(line) if is_in_key else []
        if items and (line.asks or _are_choices(following[:1])):  # the questions begin again
            is_in_key, items = False, []
        is_remark = line.role is Role.EXPLANATION or not (line.is_after_blank or line.is_heading)
        if items:
            key += items
        elif is_in_key and key and is_remark:
            key[-1].explanation = f"{key[-1].explanation} {line.text}".strip()
        elif line.role is not Role.KEY and not (is_in_key and line.whole.startswith("|")):
            others.append(line)
    return others, key


def _are_choices(lines: list[Line]) -> bool:
    """A question's own choices may be headed "Answers"."""
    numbered = list(takewhile(lambda line: line.role is Role.NUMBERED, lines))
    after = [line.role for line in lines[len(numbered) :][:1]]
    if numbered:
        return after == [Role.ANSWER]
    return after in ([Role.LETTERED], [Role.BULLETED]) and not _items_on(lines[0])


def _begins_a_bare_key(line: Line, following: list[Line]) -> bool:
    """With no heading, a key is known by its letters."""
    if not (line.is_after_blank and re.match(r"1\W*[A-Fa-f]\b", line.whole)):
        return False
    items = [item for one in takewhile(_items_on, [line, *following]) for item in _items_on(one)]
    are_letters = all(re.fullmatch(r"[A-Fa-f]([.)].*|(, ?[A-Fa-f])*)", one.mark) for one in items)
    return bool(items) and are_letters and not any(one.role is Role.ANSWER for one in following)


def _items_on(line: Line) -> list[KeyItem]:
    if line.role in (Role.QUESTION, Role.NUMBERED) and line.label:
        return _items(f"{line.label}. {line.text}")
    return _items(line.whole)


def _items(text: str) -> list[KeyItem]:
    """Several may share a line, as in `1. B 2. C`."""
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
            mark = re.sub(r"(?i)^(correct )?answer: ", "", mark)
            items.append(KeyItem(int(found[1]), mark, explanation))
    return items

"""Grouping the lines of a typed quiz into questions."""

import re
from itertools import takewhile

from attrs import Factory, define

from engine.quiz.readers.texts.lines import Line, Role

_CHOICES = (Role.LETTERED, Role.NUMBERED, Role.BULLETED)
_LOOK_AHEAD = 12
_SOLUTION = re.compile(r"\W*(solution|lösung|oplossing)", re.IGNORECASE)


@define
class Draft:
    """The lines of one question, or of a title or a remark."""

    lines: list[Line]
    choices: list[Line] = Factory(list)
    mark: str | None = None
    """What its answer line says."""
    answer_line: Line | None = None
    """The last line that gave a part of the answer."""
    is_worked: bool = False
    """Whether that line is headed "Solution", which is the answer only if no other line gives one.
    """
    explanation: str | None = None
    topic: str = ""
    pictures: list[Line] = Factory(list)
    hints: list[Line] = Factory(list)
    is_out_of_order: bool = False

    @property
    def is_labelled(self) -> bool:
        return self.lines[0].role in (Role.QUESTION, Role.NUMBERED)

    @property
    def asks(self) -> bool:
        return self.is_labelled or any(line.asks for line in self.lines)

    @property
    def is_open(self) -> bool:
        return self.mark is None and self.explanation is None

    @property
    def style(self) -> Role | None:
        return self.choices[0].role if self.choices else None


def group(lines: list[Line]) -> list[Draft]:
    drafts, pictures, topic = list[Draft](), list[Line](), ""
    for place, line in enumerate(lines):
        ahead = lines[place + 1 : place + _LOOK_AHEAD]
        if line.role is Role.TOPIC:
            topic = line.text
            if drafts and drafts[-1].asks and not line.is_after_blank:
                drafts[-1].topic, topic = topic, ""
        elif drafts and _take(drafts[-1], line, ahead):
            continue
        elif line.role is Role.PICTURE:  # it stands above its question
            pictures.append(line)
        else:
            if line.role is Role.LETTERED and not line.whole.startswith("F:"):  # F is for Frage
                line = line._replace(text=line.whole)
            drafts.append(Draft([line], topic=topic, pictures=pictures))
            pictures = []
    return drafts


def _take(draft: Draft, line: Line, ahead: list[Line]) -> bool:
    """Adds the line to the draft, unless it begins something new."""
    is_short_label = line.whole.startswith("A:") and draft.style is Role.LETTERED
    if line.role is Role.KEY or draft.lines[0].role is Role.KEY:
        return False
    if draft.mark is None and (line.role is Role.ANSWER or is_short_label):
        draft.mark, draft.answer_line, draft.is_worked = line.text, line, _is_working(line)
    elif line.role is Role.ANSWER and draft.is_worked and not _is_working(line):
        draft.explanation = f"{draft.mark} {draft.explanation or ''}".strip() or None
        draft.mark, draft.answer_line, draft.is_worked = line.text, line, False
    elif line.role is Role.EXPLANATION or _is_working(line):
        draft.explanation = f"{draft.explanation or ''} {line.text}".strip()
    elif line.role is Role.ANSWER and not draft.mark:
        draft.mark = line.text
    elif line.role is Role.QUESTION and not line.label and _is_only_a_number(draft):
        draft.lines.append(line)
    elif line.role in (Role.QUESTION, Role.ANSWER):
        return False
    elif not draft.is_open:
        return _take_after_answer(draft, line, ahead)
    elif _repeats_a_choice(draft, line):
        draft.mark = line.whole
    elif line.role is Role.HINT:
        draft.hints.append(line)
    elif line.role is Role.PICTURE:
        is_inside = _is_before_answers(ahead) or (draft.asks and not draft.choices)
        if not (is_inside or (draft.choices and not line.is_after_blank)):
            return False
        draft.pictures.append(line)
    elif _is_next_choice(draft, line, ahead):
        if draft.style not in (None, line.role):  # they were statements that the choices are about
            draft.lines += (one._replace(text=one.whole) for one in draft.choices)
            draft.choices = []
        draft.choices.append(line)
    elif line.role is Role.LETTERED and draft.choices and not line.whole.startswith("F:"):
        draft.is_out_of_order = True
    else:
        return _carry_on(draft, line, ahead)
    return True


def _is_working(line: Line) -> bool:
    return line.role is Role.ANSWER and bool(_SOLUTION.match(line.whole))


def _is_a_step(lines: list[Line]) -> bool:
    """Whether the lines lead to an answer before any other question begins."""
    for line in lines:
        if line.role is Role.ANSWER:
            return not _is_working(line)
        if line.asks or line.is_heading or line.label:
            break
    return False


def _repeats_a_choice(draft: Draft, line: Line) -> bool:
    """Whether the line repeats a choice to mark it, as `✅ B) Lima` does under the choices."""
    if draft.style is not Role.LETTERED or not line.bullet.startswith(tuple("✓✔✅👉➡")):
        return False
    return len(line.whole) == 1 or any(one.whole == line.whole for one in draft.choices)


def _is_only_a_number(draft: Draft) -> bool:
    return draft.is_open and not draft.choices and not any(line.text for line in draft.lines)


def _take_after_answer(draft: Draft, line: Line, ahead: list[Line]) -> bool:
    is_a_question = line.asks or line.is_heading or _is_before_answers(ahead)
    if draft.mark and (draft.explanation or ".")[-1] in ".!":  # a question may have several lines
        rest = list(takewhile(lambda one: one.role is Role.PLAIN and not one.is_after_blank, ahead))
        is_a_question = is_a_question or _is_before_answers(ahead[len(rest) :])
    if line.role is Role.BULLETED and not line.asks:  # one of a list, unless it is answered
        is_a_question = bool(ahead) and ahead[0].role in (Role.ANSWER, Role.LETTERED)
    if draft.mark == "" and not (line.asks or line.is_heading):
        draft.mark, draft.answer_line = line.whole, line
    elif draft.explanation is None and _is_next_answer(draft.answer_line, line, is_a_question):
        draft.mark, draft.answer_line = f"{draft.mark}, {line.whole}", line
    elif draft.is_worked and _is_a_step([line, *ahead]):
        draft.explanation = f"{draft.explanation or ''} {line.whole}".strip()
    elif draft.explanation == "" and not line.asks:
        draft.explanation = line.whole
    elif line.is_after_blank or is_a_question or (draft.explanation is None and line.label):
        return False
    else:
        draft.explanation = f"{draft.explanation or ''} {line.whole}".strip()
    return True


def _is_next_answer(last: Line | None, line: Line, is_a_question: bool) -> bool:
    """Whether the line is one more item of a list under "Answer:"."""
    if last is None or line.role is not last.role or line.is_after_blank:
        return False
    if line.role is Role.NUMBERED:
        return not is_a_question and line.label == (last.label or 0) + 1
    return line.role in _CHOICES or len(last.whole) == len(line.whole) == 1


def _is_next_choice(draft: Draft, line: Line, ahead: list[Line]) -> bool:
    if line.role not in _CHOICES or line.is_heading:
        return False
    if line.role is Role.BULLETED:
        is_a_question = line.asks and _is_before_answers(ahead) and line.is_after_blank
        return draft.style in (None, Role.BULLETED) and not is_a_question
    if line.label != (len(draft.choices) + 1 if draft.style is line.role else 1):
        return False
    if line.role is Role.LETTERED:
        return True
    if draft.style is Role.NUMBERED:  # or is it the next question, with just that number?
        if not (ahead and _is_first_choice(ahead[0])):
            return not (line.asks and line.is_after_blank)
        return not (line.asks or line.is_after_blank or ahead[0].role is Role.NUMBERED)
    run = [line, *takewhile(lambda one: one.role is Role.NUMBERED, ahead)]
    if draft.choices or len(run) < 2 or run[1].label != 2:
        return False
    is_answered = any(one.role is Role.ANSWER for one in ahead[len(run) - 1 : len(run)])
    is_ticked = any(re.search(r"^\*|\*$|[✓✔✅]", one.bullet + one.text) for one in run)
    return is_answered or is_ticked or (draft.asks and not line.asks)


def _carry_on(draft: Draft, line: Line, ahead: list[Line]) -> bool:
    """Takes the line as the rest of the question, or of its last choice."""
    last = (draft.choices or draft.lines)[-1]
    if line.role is Role.NUMBERED and (last.text or line.label != draft.lines[0].label):
        return False
    if draft.choices:
        is_inside = bool(ahead) and ahead[0].role in (Role.ANSWER, Role.LETTERED)
        is_new = line.is_after_blank or line.asks or (ahead and _is_first_choice(ahead[0]))
        if is_new or line.is_heading or not (is_inside or line.whole[:1].islower()):
            return False
        draft.choices[-1] = last._replace(text=f"{last.text} {line.whole}")
        return True
    is_apart = line.is_after_blank or (not last.asks and (last.is_heading or last.is_bold))
    is_joined = draft.is_labelled or Role.DISPLAY in (line.role, last.role) or not is_apart
    if last.text and (line.is_heading or not is_joined):
        return False
    draft.lines.append(line if line.role is Role.NUMBERED else line._replace(text=line.whole))
    return True


def _is_first_choice(line: Line) -> bool:
    return line.role is Role.BULLETED or (line.role in _CHOICES and line.label == 1)


def _is_before_answers(ahead: list[Line]) -> bool:
    return bool(ahead) and (ahead[0].role is Role.ANSWER or _is_first_choice(ahead[0]))

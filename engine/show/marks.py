"""Marking the room's answers to a question, and the other answers that the host may accept."""

from collections import defaultdict
from typing import NamedTuple

from attrs import evolve

from engine.errors import IllegalMove
from engine.quiz.marking import is_right, normalize
from engine.show.events import Mark, Marked, MarksChanged, Verdict
from engine.show.state import ShowState
from engine.words.text import quoted
from engine.words.translation import _


class OtherAnswer(NamedTuple):
    """A typed answer that is not the key, with all who gave it."""

    text: str
    marks: tuple[Mark, ...]
    is_accepted: bool


def mark_answers(show: ShowState, place: int) -> Marked:
    question, marks = show.plan.questions[place], []
    for person in show.present:
        answer, verdict = show.answers.get(person, ""), Verdict.UNANSWERED
        if answer:
            right = is_right(question, answer, _decimal_mark(show))
            verdict = Verdict.RIGHT if right else Verdict.WRONG
        marks.append(Mark(person, verdict, answer))
    return Marked(place, tuple(marks))


def other_answers(show: ShowState) -> list[OtherAnswer]:
    """Those to the last question, with the commonest first. They are for the host alone."""
    if not show.marked or show.plan.questions[show.marked[-1].question].choices:
        return []
    groups: dict[str, list[Mark]] = defaultdict(list)
    for mark in show.marked[-1].marks.values():
        if mark.answer and (mark.is_accepted or not mark.is_right):
            groups[normalize(mark.answer, _decimal_mark(show))].append(mark)
    found = [OtherAnswer(one[0].answer, tuple(one), one[0].is_accepted) for one in groups.values()]
    return sorted(found, key=lambda one: -len(one.marks))


def toggle_accepted(show: ShowState, answer: str) -> MarksChanged:
    if not (others := other_answers(show)):
        raise IllegalMove(_("There are no typed answers to accept now."))
    for other in others:
        if normalize(other.text, _decimal_mark(show)) == normalize(answer, _decimal_mark(show)):
            verdict = Verdict.WRONG if other.is_accepted else Verdict.RIGHT
            marks = [
                evolve(mark, verdict=verdict, is_accepted=not other.is_accepted)
                for mark in other.marks
            ]
            return MarksChanged(len(show.marked) - 1, tuple(marks))
    raise IllegalMove(_("Nobody answered {answer}.", answer=quoted(answer)))


def _decimal_mark(show: ShowState) -> str:
    return show.plan.phones.decimal_mark if show.plan.phones else "."

"""Marking the room's answers to a question, and the other answers that the host may accept."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from statistics import mode
from typing import NamedTuple

from attrs import evolve

from engine.errors import IllegalMove
from engine.quiz.asking import owner_of
from engine.quiz.kinds.base import Grade, Written
from engine.quiz.question import Question
from engine.show.events import Mark, Marked, MarksChanged, Verdict
from engine.show.state import ShowState
from engine.words.text import quoted
from engine.words.translation import _


class SameAnswers(NamedTuple):
    """One answer, with the marks of all who gave it."""

    text: str
    """The answer as most of them wrote it."""
    marks: tuple[Mark, ...]

    @property
    def is_accepted(self) -> bool:
        return self.marks[0].is_accepted

    @property
    def is_right_by_the_key(self) -> bool:
        return self.marks[0].is_right and not self.is_accepted

    @property
    def is_near_miss(self) -> bool:
        return self.marks[0].is_near_miss


def mark_answers(show: ShowState, place: int) -> Marked:
    question, marks = show.plan.questions[place], []
    shows_mark = show.plan.phones.decimal_mark if show.plan.phones else "."
    for person in show.present:
        if not (answer := show.answers.get(person, "")):
            marks.append(Mark(person, Verdict.UNANSWERED))
            continue
        written = Written(answer, show.decimal_marks.get(person, shows_mark))
        grade = owner_of(question).grade(question, written, shows_mark)
        verdict = Verdict.RIGHT if grade is Grade.RIGHT else Verdict.WRONG
        marks.append(Mark(person, verdict, answer, is_near_miss=grade is Grade.NEAR_MISS))
    return Marked(place, tuple(marks))


def grouped_answers(question: Question, marks: Iterable[Mark]) -> list[SameAnswers]:
    """Groups the marks by their answer, with the commonest first."""
    groups: dict[Hashable, list[Mark]] = defaultdict(list)
    for mark in marks:
        if mark.answer:
            groups[owner_of(question).normalize(mark.answer), mark.verdict].append(mark)
    found = [SameAnswers(mode(one.answer for one in same), tuple(same)) for same in groups.values()]
    return sorted(found, key=lambda one: -len(one.marks))


def other_answers(show: ShowState, place: int = -1) -> list[SameAnswers]:
    """The answers that the host may accept for a marked question, with near misses first."""
    if not show.marked:
        return []
    question = show.plan.questions[show.marked[place].question]
    return acceptable_answers(question, show.marked[place].marks.values())


def acceptable_answers(question: Question, marks: Iterable[Mark]) -> list[SameAnswers]:
    if not owner_of(question).can_be_accepted:
        return []
    others = [one for one in grouped_answers(question, marks) if not one.is_right_by_the_key]
    return sorted(others, key=lambda one: not one.is_near_miss)


def toggle_accepted(show: ShowState, answer: str, place: int) -> MarksChanged:
    if not (others := other_answers(show, place)):
        raise IllegalMove(_("There are no typed answers to accept now."))
    normalize = owner_of(show.plan.questions[show.marked[place].question]).normalize
    for other in others:
        if normalize(other.text) == normalize(answer):
            verdict = Verdict.WRONG if other.is_accepted else Verdict.RIGHT
            marks = [
                evolve(mark, verdict=verdict, is_accepted=not other.is_accepted)
                for mark in other.marks
            ]
            return MarksChanged(place % len(show.marked), tuple(marks))
    raise IllegalMove(_("Nobody answered {answer}.", answer=quoted(answer)))

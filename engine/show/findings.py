"""What a show's results say about each question, each topic and each person's answers."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.quiz.question import Question
from engine.show.events import Mark, Verdict
from engine.show.marks import SameAnswers, grouped_answers
from engine.show.results import PersonResult, Results
from engine.show.state import ShowState


class Count(NamedTuple):
    right: int
    answered: int
    asked: int

    @classmethod
    def of(cls, marks: Iterable[Mark]) -> "Count":
        verdicts = [mark.verdict for mark in marks]
        answered = len(verdicts) - verdicts.count(Verdict.UNANSWERED)
        return cls(verdicts.count(Verdict.RIGHT), answered, len(verdicts))

    @property
    def share(self) -> float:
        return self.right / self.asked if self.asked else 0.0

    @property
    def is_under_half(self) -> bool:
        return _is_under_half(self.right, self.asked)


class QuestionResult(NamedTuple):
    number: int
    """The question's number, counting from 1 in the order in which they were first asked."""
    place: int
    """Its place in the quiz."""
    question: Question
    marks: tuple[Mark, ...]
    """The marks from every time that it was asked."""

    @property
    def tally(self) -> Count:
        return Count.of(self.marks)

    @property
    def answers(self) -> list[SameAnswers]:
        """The different answers, with the commonest first."""
        return grouped_answers(self.question, self.marks)

    @property
    def commonest_wrong(self) -> SameAnswers | None:
        return next((one for one in self.answers if not one.marks[0].is_right), None)

    def marks_of(self, person: int) -> list[Mark]:
        return [mark for mark in self.marks if mark.person == person]


def question_results(show: ShowState, results: Results) -> list[QuestionResult]:
    """The result of each question.

    Somebody who was removed before answering anything is left out.
    """
    marks: dict[int, list[Mark]] = defaultdict(list)
    for marked in results.questions:
        marks[marked.question] += (m for m in marked.marks.values() if m.person in results.people)
    return [
        QuestionResult(number, place, show.plan.questions[place], tuple(given))
        for number, (place, given) in enumerate(marks.items(), 1)
    ]


def hard_questions(questions: Iterable[QuestionResult]) -> list[QuestionResult]:
    """The questions that under half got right, with the hardest first."""
    hard = (one for one in questions if one.tally.is_under_half)
    return sorted(hard, key=lambda one: one.tally.share)


def people_behind(results: Results) -> list[PersonResult]:
    """Those who got under half right. Whoever missed the most questions comes first."""
    behind = (one for one in results.people.values() if _is_under_half(one.right, one.asked))
    present = (one for one in behind if not one.is_removed)
    return sorted(present, key=lambda one: (one.right - one.asked, one.right))


def topic_counts(
    questions: Iterable[QuestionResult], person: int | None = None
) -> dict[str, Count]:
    """The right answers in each topic, for the class or one person, with the weakest first."""
    marks: dict[str, list[Mark]] = defaultdict(list)
    for one in questions:
        if one.question.topic:
            marks[one.question.topic] += one.marks if person is None else one.marks_of(person)
    counts = {topic: Count.of(given) for topic, given in marks.items() if given}
    return dict(sorted(counts.items(), key=lambda item: item[1].share))


def _is_under_half(right: int, asked: int) -> bool:
    return 2 * right < asked

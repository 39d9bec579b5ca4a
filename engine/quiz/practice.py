"""One person working through a quiz. Answers are marked as they are in a show."""

from typing import NamedTuple

from attrs import evolve, frozen

from engine.quiz.asking import owner_of
from engine.quiz.kinds.base import Grade, Written
from engine.quiz.question import Question


class Attempt(NamedTuple):
    question: Question
    answer: str
    """The answer as the question's owner stores it. It is empty if the question was skipped."""
    grade: Grade

    @property
    def is_right(self) -> bool:
        return self.grade is Grade.RIGHT


@frozen
class Practice:
    questions: tuple[Question, ...]
    decimal_mark: str = "."
    attempts: tuple[Attempt, ...] = ()

    @property
    def left(self) -> int:
        """How many questions have not been tried yet."""
        return len(self.questions) - len(self.attempts)

    @property
    def question(self) -> Question:
        """The next question to try. There must be one left."""
        return self.questions[len(self.attempts)]

    @property
    def right(self) -> int:
        return sum(attempt.is_right for attempt in self.attempts)

    @property
    def missed(self) -> tuple[Attempt, ...]:
        return tuple(attempt for attempt in self.attempts if not attempt.is_right)

    def answered(self, text: str) -> "Practice":
        """The practice after one more answer.

        Raises `IllegalMove` if the text cannot be an answer to this question.
        """
        owner, mark = owner_of(self.question), self.decimal_mark
        answer = owner.read(self.question, text)
        return self._after(answer, owner.grade(self.question, Written(answer, mark), mark))

    def skipped(self) -> "Practice":
        return self._after("", Grade.WRONG)

    def again(self) -> "Practice":
        """A new round, of only the questions that were missed."""
        return Practice(tuple(attempt.question for attempt in self.missed), self.decimal_mark)

    def _after(self, answer: str, grade: Grade) -> "Practice":
        return evolve(self, attempts=(*self.attempts, Attempt(self.question, answer, grade)))

"""A question in which exactly the right choices must be ticked."""

import re
from collections import Counter
from collections.abc import Iterable

from engine.errors import IllegalMove
from engine.quiz.kinds.base import Control, Grade, KindOwner, Written
from engine.quiz.question import Question
from engine.words.text import listed
from engine.words.translation import _


class Several(KindOwner):
    """The owner of questions with several choices to tick.

    An answer is stored as its letters in order, as in `A,C`.
    """

    control: Control = "ticks"
    joining = "and"

    def instruction(self) -> str:
        return _("Choose all that are right.")

    def read(self, question: Question, text: str) -> str:
        letters = self.normalize(text)
        if not letters or not letters <= set(question.lettered):
            how = _("Answer with one or more of {letters}, with commas between them.")
            raise IllegalMove(how.format(letters=listed(question.lettered)))
        return ",".join(sorted(letters))

    def grade(self, question: Question, answer: Written, key_decimal_mark: str) -> Grade:
        mistakes = len(self.normalize(answer.text) ^ set(question.right_letters))
        return {0: Grade.RIGHT, 1: Grade.NEAR_MISS}.get(mistakes, Grade.WRONG)

    def normalize(self, answer: str) -> frozenset[str]:
        return frozenset(re.sub(r"[\s,;+]", "", answer.upper()))

    def key(self, question: Question) -> str:
        return listed(question.lettered[one] for one in question.right_letters)

    def chosen(self, question: Question, answer: str) -> str:
        choices = question.lettered
        return listed(choices.get(one, one) for one in answer.split(",") if one)

    def tally(self, question: Question, answers: Iterable[str]) -> tuple[int, ...]:
        ticked = Counter(letter for answer in answers for letter in self.normalize(answer))
        return tuple(ticked[letter] for letter in question.lettered)

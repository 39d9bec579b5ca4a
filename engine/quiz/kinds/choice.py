"""A question with one choice to take. If several are right, any one counts."""

from collections import Counter
from collections.abc import Iterable

from engine.errors import IllegalMove
from engine.quiz.formulas import readable
from engine.quiz.kinds.base import Control, Grade, KindOwner, Written
from engine.quiz.question import Question
from engine.words.text import listed
from engine.words.translation import _


class Choice(KindOwner):
    """The owner of questions with one choice to take. An answer is stored as its letter."""

    control: Control = "choices"
    can_be_accepted = False

    def read(self, question: Question, text: str) -> str:
        typed = text.strip().casefold()
        by_letter = [one for one in question.lettered if one.casefold() == typed]
        choices = question.lettered.items()
        named = [one for one, choice in choices if readable(choice).casefold() == typed]
        if not (found := by_letter or named):
            raise IllegalMove(_("Answer with {answers}.", answers=listed(question.lettered, "or")))
        return found[0]

    def grade(self, question: Question, answer: Written, key_decimal_mark: str) -> Grade:
        return Grade.RIGHT if answer.text in question.right_letters else Grade.WRONG

    def normalize(self, answer: str) -> str:
        return answer

    def key(self, question: Question) -> str:
        return listed((question.lettered[one] for one in question.right_letters), "or")

    def chosen(self, question: Question, answer: str) -> str:
        return question.lettered.get(answer, "")

    def tally(self, question: Question, answers: Iterable[str]) -> tuple[int, ...]:
        given = Counter(answers)
        return tuple(given[letter] for letter in question.lettered)

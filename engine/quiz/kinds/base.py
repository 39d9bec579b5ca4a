"""What the owner of a kind of question supplies."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from enum import Enum
from typing import Literal, NamedTuple

from engine.errors import IllegalMove
from engine.quiz.formulas import readable
from engine.quiz.question import Question
from engine.words.translation import _

LONGEST_TYPED_ANSWER = 500

Control = Literal["choices", "ticks", "typed"]
"""What a person answers with: a button for each choice, a box to tick for each, or a text box."""


class Grade(Enum):
    RIGHT = 2
    NEAR_MISS = 1
    """The answer is wrong, but the host may well want to accept it."""
    WRONG = 0


class Written(NamedTuple):
    """An answer, with the decimal mark of whoever wrote it."""

    text: str
    decimal_mark: str


class KindOwner(ABC):
    control: Control
    joining: Literal["and", "or"] = "or"
    """The word between right answers."""
    can_be_accepted = True
    """Whether the host is shown the wrong answers, and may count some as right."""

    def instruction(self) -> str:
        """What a person must be told in order to answer, if anything."""
        return ""

    @abstractmethod
    def read(self, question: Question, text: str) -> str:
        """The answer as it is stored. Raises `IllegalMove` if the text cannot be one."""

    @abstractmethod
    def grade(self, question: Question, answer: Written, key_decimal_mark: str) -> Grade: ...

    @abstractmethod
    def normalize(self, answer: str) -> Hashable:
        """A value that is equal for answers that are the same."""

    @abstractmethod
    def key(self, question: Question) -> str:
        """The right answer as people are shown it. It may hold formulas."""

    def chosen(self, question: Question, answer: str) -> str:
        """The choices that a stored answer names, with their formulas. A typed answer has none."""
        return ""

    def shown(self, question: Question, answer: str) -> str:
        """A stored answer as plain text for people."""
        return readable(self.chosen(question, answer)) or answer

    def tally(self, question: Question, answers: Iterable[str]) -> tuple[int, ...]:
        """How many people took each choice."""
        return ()


class TypedKind(KindOwner):
    control: Control = "typed"

    def read(self, question: Question, text: str) -> str:
        answer = " ".join(text.split())
        if not 0 < len(answer) <= LONGEST_TYPED_ANSWER:
            raise IllegalMove(_("An answer has 1 to {most} characters.", most=LONGEST_TYPED_ANSWER))
        return answer

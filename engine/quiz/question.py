"""One question of a quiz. Its fields are part of the format of a show's file."""

from base64 import b64decode
from enum import StrEnum
from typing import Literal

from attrs import evolve, field, frozen

from engine.quiz.quantities import is_quantity

LETTERS = "ABCDEF"
"""They name a question's choices."""


class Kind(StrEnum):
    """Each has its owner in `kinds/`."""

    CHOICE = "choice"
    SEVERAL = "several"
    TEXT = "text"
    NUMBER = "number"


@frozen
class Picture:
    format: Literal["png", "jpeg"]
    base64: str = field(repr=False)

    @property
    def data(self) -> bytes:
        return b64decode(self.base64)


@frozen
class Question:
    text: str
    answer: str
    choices: tuple[str, ...] = ()
    other_answers: tuple[str, ...] = ()
    """They are right too. Where there are choices, every answer is one of them, to the letter."""
    kind: Kind = field()
    tolerance: str = ""
    """How far a number may be from the key: an amount such as `0.5`, or a share such as `2%`."""
    explanation: str = ""
    topic: str = ""
    picture: Picture | None = None

    @kind.default
    def _usual_kind(self) -> Kind:
        if self.choices:
            return Kind.CHOICE
        return Kind.NUMBER if all(map(is_quantity, self.answers)) else Kind.TEXT

    @property
    def answers(self) -> tuple[str, ...]:
        return self.answer, *self.other_answers

    @property
    def right_choices(self) -> list[int]:
        """Their places. A show of the first format may have its answer in another letter case."""
        choices = list(enumerate(self.choices))
        exact = [place for place, choice in choices if choice in self.answers]
        answer = self.answer.casefold()
        return exact or [place for place, choice in choices if choice.casefold() == answer][:1]

    def without_answer(self) -> "Question":
        """What the room may see while it answers."""
        return evolve(self, answer="", other_answers=(), tolerance="", explanation="")

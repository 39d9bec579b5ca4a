"""A question as people are shown it, before and after the answer. Each kind's owner is asked."""

from typing import NamedTuple

from engine.quiz.kinds.base import Control, KindOwner
from engine.quiz.kinds.choice import Choice
from engine.quiz.kinds.number import Number
from engine.quiz.kinds.several import Several
from engine.quiz.kinds.text import Text
from engine.quiz.question import Kind, Picture, Question

_OWNERS: dict[Kind, KindOwner] = {
    Kind.CHOICE: Choice(),
    Kind.SEVERAL: Several(),
    Kind.TEXT: Text(),
    Kind.NUMBER: Number(),
}


def owner_of(question: Question) -> KindOwner:
    return _OWNERS[question.kind]


class Asked(NamedTuple):
    """A question without its answer."""

    text: str
    choices: tuple[str, ...]
    picture: Picture | None
    kind: Kind

    @classmethod
    def of(cls, question: Question) -> "Asked":
        return cls(question.text, question.choices, question.picture, question.kind)

    @property
    def control(self) -> Control:
        return _OWNERS[self.kind].control

    @property
    def instruction(self) -> str:
        return _OWNERS[self.kind].instruction()

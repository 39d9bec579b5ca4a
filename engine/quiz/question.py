"""One question of a quiz. Its fields are part of the format of a show's file."""

import re
from base64 import b64decode
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import Literal

from attrs import field, frozen

from engine.quiz.quantities import is_quantity

LETTERS = "ABCDEF"
"""The letters that name a question's choices."""

_BETWEEN = re.compile(r"(?<!\\);")
_ALGEBRA = re.compile("simplif|expand|factori|differentiat|vereinfach|vereenvoudig|herleid", re.I)
"""Matches a question about algebra, in which the `p` of `3p` is a variable and not pence."""


class Kind(StrEnum):
    """The kinds of question. Each has its owner in `kinds/`."""

    CHOICE = "choice"
    SEVERAL = "several"
    TEXT = "text"
    NUMBER = "number"

    @property
    def has_choices(self) -> bool:
        return self in (Kind.CHOICE, Kind.SEVERAL)


@frozen
class Picture:
    format: Literal["png", "jpeg"]
    base64: str = field(repr=False)

    @property
    def data(self) -> bytes:
        return b64decode(self.base64)

    @cached_property
    def name(self) -> str:
        """A name for the picture's file. The teacher's own might give the answer away."""
        return sha256(self.base64.encode()).hexdigest()[:20]


@frozen
class Question:
    text: str
    answer: str
    choices: tuple[str, ...] = ()
    other_answers: tuple[str, ...] = ()
    """Further right answers. Where there are choices, every answer is exactly one of them."""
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
        is_a_term = _ALGEBRA.search(self.text) and re.search(r"\d[a-z]\W*$", self.answer)
        is_number = self.alternatives and all(map(is_quantity, self.alternatives))
        return Kind.NUMBER if is_number and not is_a_term else Kind.TEXT

    @property
    def answers(self) -> tuple[str, ...]:
        return self.answer, *self.other_answers

    @property
    def alternatives(self) -> list[str]:
        """The typed answers that are right. Within one key, `;` separates them."""
        return [one.strip() for key in self.answers for one in _BETWEEN.split(key) if one.strip()]

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(LETTERS, self.choices, strict=False))

    @property
    def right_choices(self) -> list[int]:
        """The places of the right choices.

        Letter case is ignored, for shows of the first format.
        """
        choices = list(enumerate(self.choices))
        exact = [place for place, choice in choices if choice in self.answers]
        answer = self.answer.casefold()
        return exact or [place for place, choice in choices if choice.casefold() == answer][:1]

    @property
    def right_letters(self) -> list[str]:
        return [LETTERS[place] for place in self.right_choices]

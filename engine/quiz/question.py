"""One question of a quiz."""

from attrs import frozen

LETTERS = "ABCDEF"
"""They name a question's choices."""


@frozen
class Question:
    text: str
    answer: str
    choices: tuple[str, ...] = ()
    other_answers: tuple[str, ...] = ()
    """They are right too. Where there are choices, every answer is one of them, to the letter."""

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

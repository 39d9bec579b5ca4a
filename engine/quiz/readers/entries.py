"""A question as its file gives it, and whether it can be asked."""

from random import Random

from attrs import Factory, define

from engine.quiz.question import LETTERS, Question
from engine.words.text import quoted
from engine.words.translation import _

LONGEST_QUESTION, LONGEST_ANSWER = 300, 100


@define
class Entry:
    place: str
    """Such as "Row 5"."""
    text: str
    choices: list[str] = Factory(list)
    answers: list[str] = Factory(list)
    error: str | None = None
    """Why it is left out, to follow "as"."""
    warnings: list[str] = Factory(list)
    """Sentences for the host to check, if it is asked."""

    def add_to_choices(self, answers: list[str]) -> None:
        """At a place that does not give it away, and is the same whenever the file is read."""
        self.answers, self.choices = answers, list(filter(None, self.choices))
        places = Random(self.text.encode(errors="replace"))
        for answer in answers:
            if answer not in self.choices:
                self.choices.insert(places.randint(0, len(self.choices)), answer)

    def question(self) -> Question | None:
        if self._reason_to_leave_out():
            return None
        answer, *others = dict.fromkeys(self.answers)
        return Question(self.text, answer, tuple(filter(None, self.choices)), tuple(others))

    def sentences(self) -> list[str]:
        sentences = self.warnings
        if reason := self._reason_to_leave_out():
            name = quoted(self.text or next(filter(None, self.choices + self.answers), ""))
            sentences = [
                _("{text} is left out, as {reason}.", text=name, reason=reason),
                *self.warnings,
            ]
        return [f"{self.place}: {sentence}" for sentence in sentences]

    def _reason_to_leave_out(self) -> str | None:
        if not self.text:
            return _("it has no question")
        if self.error:
            return self.error
        if not self.answers:
            return _("it has no right answer")
        if len(self.text) > LONGEST_QUESTION:
            return _("it has more than {most} characters", most=LONGEST_QUESTION)
        if max(map(len, self.answers + self.choices)) > LONGEST_ANSWER:
            return _("an answer or a choice has more than {most} characters", most=LONGEST_ANSWER)
        if sum(map(bool, self.choices)) > len(LETTERS):
            return _("it has more than {most} choices", most=len(LETTERS))
        return None


def one_line(text: str) -> str:
    return " ".join(text.split())


def not_a_choice(answer: str) -> str:
    return _("its answer {answer} is not one of its choices", answer=quoted(answer))

"""A question as its file gives it, and whether it can be asked."""

from random import Random
from textwrap import shorten

from attrs import Factory, define, evolve

from engine.quiz.quantities import is_quantity, read_quantity
from engine.quiz.question import LETTERS, Kind, Picture, Question
from engine.words.text import quoted
from engine.words.translation import _

MOST_QUESTIONS = 2000
LONGEST_QUESTION, LONGEST_CHOICE, LONGEST_KEY = 500, 200, 500
LONGEST_EXPLANATION, LONGEST_TOPIC = 1000, 100
LONGEST_READ = 5000
"""The length at which a cell or a line is cut before it is parsed. It is past every limit."""


@define
class Entry:
    place: str
    """Where the question is in its file, such as "Row 5"."""
    text: str
    choices: list[str] = Factory(list)
    answers: list[str] = Factory(list)
    error: str | None = None
    """Why the question is left out, as a clause that can follow "as"."""
    warnings: list[str] = Factory(list)
    """Sentences for the host to check, if it is asked."""
    kind: Kind | None = None
    """The question's kind, if the file says which."""
    is_true_or_false: bool = False
    tolerance: str = ""
    explanation: str = ""
    topic: str = ""
    picture_sources: list[str | bytes] = Factory(list)
    """The question's pictures, each as the name of a file or as bytes from inside the quiz's file.
    """
    picture: Picture | None = None

    def add_to_choices(self, answers: list[str]) -> None:
        """Inserts answers among the choices, at a repeatable place that gives nothing away."""
        self.answers, self.choices = answers, list(filter(None, self.choices))
        places = Random(self.text.encode(errors="replace"))
        for answer in answers:
            if answer not in self.choices:
                self.choices.insert(places.randint(0, len(self.choices)), answer)

    def question(self) -> Question | None:
        if self.reason_to_leave_out():
            return None
        answer, *others = dict.fromkeys(self.answers)
        question = Question(
            self.text,
            answer,
            tuple(filter(None, self.choices)),
            tuple(others),
            tolerance="" if any(self.choices) else self.tolerance,
            explanation=shorten(self.explanation, LONGEST_EXPLANATION, placeholder="…"),
            topic=shorten(self.topic, LONGEST_TOPIC, placeholder="…"),
            picture=self.picture,
        )
        return evolve(question, kind=self.kind) if self.kind else question

    def sentences(self) -> list[str]:
        """The warnings about this question. If it is left out, the first one says so."""
        said = list(self.warnings)
        if reason := self.reason_to_leave_out():
            name = quoted(self.text or next(filter(None, self.choices + self.answers), ""))
            said.insert(0, _("{text} is left out, as {reason}.", text=name, reason=reason))
        elif len(self.explanation) > LONGEST_EXPLANATION:
            said.append(_("The explanation is cut to {most} characters.", most=LONGEST_EXPLANATION))
        return [f"{self.place}: {sentence}" for sentence in said]

    def reason_to_leave_out(self) -> str | None:
        if not self.text:
            return _("it has no question")
        if self.error:
            return self.error
        if not self.answers:
            return _("it has no right answer")
        if len(self.text) > LONGEST_QUESTION:
            return _("it has more than {most} characters", most=LONGEST_QUESTION)
        if any(len(choice) > LONGEST_CHOICE for choice in self.choices):
            return _("a choice has more than {most} characters", most=LONGEST_CHOICE)
        if max(map(len, self.answers)) > LONGEST_KEY:
            return _("its answer has more than {most} characters", most=LONGEST_KEY)
        if sum(map(bool, self.choices)) > len(LETTERS):
            return _("it has more than {most} choices", most=len(LETTERS))
        if not any(self.choices) and (self.kind is Kind.NUMBER or self.tolerance):
            return self._error_in_numbers()
        return None

    def _error_in_numbers(self) -> str | None:
        for answer in self.answers:
            if not is_quantity(answer):
                return not_a_number(answer)
        key, margin = (read_quantity(one, ".") for one in (self.answers[0], self.tolerance or "0"))
        if key and margin and margin.value >= 0 and margin.unit in ("", "%", key.unit):
            return None
        return _(
            "its tolerance {tolerance} is neither an amount nor a percentage",
            tolerance=quoted(self.tolerance),
        )


def one_line(text: str) -> str:
    return " ".join(text.split())


def at_line(number: int) -> str:
    return _("Line {line}", line=number)


def not_a_choice(answer: str) -> str:
    return _("its answer {answer} is not one of its choices", answer=quoted(answer))


def not_a_number(answer: str) -> str:
    return _("its answer {answer} is not a number", answer=quoted(answer))

"""What is said to somebody who practises a quiz, in every frontend."""

from engine.quiz.asking import owner_of
from engine.quiz.formulas import readable
from engine.quiz.kinds.base import Grade
from engine.quiz.practice import Attempt, Practice
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.pages import Section


def question_heading(practice: Practice) -> str:
    number = len(practice.attempts) + 1
    return _("Question {number} of {count}", number=number, count=len(practice.questions))


def verdict(attempt: Attempt) -> str:
    if not attempt.answer:
        return _("Skipped")
    words = {
        Grade.RIGHT: _("Right!"),
        Grade.NEAR_MISS: _("Nearly right, but not quite"),
        Grade.WRONG: _("Not right"),
    }
    return words[attempt.grade]


def score(practice: Practice) -> str:
    return _("{right} of {asked} right", right=practice.right, asked=len(practice.attempts))


def own_answer(attempt: Attempt) -> str:
    return owner_of(attempt.question).shown(attempt.question, attempt.answer)


def right_answer(attempt: Attempt) -> str:
    return readable(owner_of(attempt.question).key(attempt.question))


def summary(practice: Practice) -> str:
    """The sentences below the score."""
    stopped = ngettext(
        "You stopped with {count} question to go.",
        "You stopped with {count} questions to go.",
        practice.left,
    )
    missed = ngettext(
        "Here is the question that you missed.",
        "Here are the {count} questions that you missed.",
        len(practice.missed),
    )
    sentences = joined(stopped if practice.left else "", missed if practice.missed else "")
    return sentences or _("You missed nothing.")


def corrections(practice: Practice) -> tuple[Section, ...]:
    """The score, and below it each question that was missed."""
    numbered = enumerate(practice.attempts, 1)
    missed = (_correction(number, one) for number, one in numbered if not one.is_right)
    return Section(score(practice), (("", summary(practice)),)), *missed


def _correction(number: int, attempt: Attempt) -> Section:
    question, given = attempt.question, own_answer(attempt) or _("(skipped)")
    if attempt.grade is Grade.NEAR_MISS:
        given = _("{answer} (nearly right)", answer=given)
    rows = (
        ("", readable(question.text)),
        (_("Your answer"), given),
        (_("Right answer"), right_answer(attempt)),
        (_("Why"), readable(question.explanation)),
    )
    heading = joined(_("Question {number}", number=number), question.topic, between=" · ")
    return Section(heading, tuple(row for row in rows if row[1]))

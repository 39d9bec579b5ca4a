"""What was understood of a quiz file, for the host to check before the show."""

from engine.quiz.files import Quiz
from engine.quiz.question import LETTERS, Question
from engine.words.translation import _
from frontends.scene.toolkit.pages import Section


def preview_sections(quiz: Quiz, *, with_answers: bool = True) -> tuple[Section, ...]:
    numbered = enumerate(quiz.questions, 1)
    questions = tuple(_section(number, one, with_answers) for number, one in numbered)
    if not quiz.warnings:
        return questions
    return Section(_("To check"), tuple(("", text) for text in quiz.warnings)), *questions


def _section(number: int, question: Question, with_answers: bool) -> Section:
    """The question is a row, since a heading is not wrapped."""
    letters = [f"{letter})" for letter in LETTERS]
    choices = list(zip(letters, question.choices, strict=False))
    right = [f"{letter} {choice}" for letter, choice in choices if choice in question.answers]
    answers = [(_("Right"), answer) for answer in right or question.answers]
    heading = _("Question {number}", number=number)
    return Section(heading, (("", question.text), *choices, *(answers if with_answers else ())))

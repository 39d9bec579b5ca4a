"""Beginning a practice, from the menu or from the command line."""

from collections.abc import Callable

from engine.errors import BadRequest
from engine.quiz.files import Quiz
from engine.quiz.practice import Practice
from engine.words.language import decimal_mark
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.screens.any_game.practice import PracticeScreens
from frontends.services.application import Application


def practice_of(quiz: Quiz, *, shows_pictures: bool) -> tuple[Practice, list[str]]:
    """A new practice, with sentences about the questions that are left out."""
    questions = tuple(one for one in quiz.questions if shows_pictures or not one.picture)
    if not questions:
        raise BadRequest(
            _("Every question has a picture, which only the window can show. Use --window.")
        )
    notes = list(quiz.left_out)
    if with_pictures := len(quiz.questions) - len(questions):
        notes.append(
            ngettext(
                "{count} question is left out, as it has a picture. Use --window to see it.",
                "{count} questions are left out, as they have pictures. Use --window to see them.",
                with_pictures,
            )
        )
    return Practice(questions, decimal_mark() or "."), notes


def open_practice(
    app: Application, title: str, quiz: Quiz, start_game: Callable[[], object] | None = None
) -> None:
    is_in_the_window = app.animates
    practice, notes = practice_of(quiz, shows_pictures=is_in_the_window)
    PracticeScreens(app, title, start_game).begin(practice)
    app.alert = joined(*notes) or None

"""Choosing a show's questions, and looking them over."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

from engine.quiz.files import AmbiguousAnswers, AnswerFormat, Quiz, read_quiz
from engine.quiz.samples import sample_questions
from engine.store.home import keep_pasted, quizzes_folder
from engine.words.text import joined, listed, quoted
from engine.words.translation import _, ngettext
from frontends.menus.asking import SHEETS, ask_for_file
from frontends.menus.quiz_preview import QuizPreview
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.screens.toolkit.paste_page import PastePage
from frontends.screens.toolkit.screen import Navigator

_SAMPLES = "samples"
_QUIZ_FILES = (*SHEETS, ".gift", ".md", ".xml")


class ChosenQuiz(NamedTuple):
    source: str = ""
    """The file's whole path, or "samples", or nothing for a show with no quiz."""
    answers: str = ""
    """How the host said that the file's answers are to be read."""
    quiz: Quiz = Quiz(())

    @property
    def name(self) -> str:
        return _("Sample questions") if self.source == _SAMPLES else Path(self.source).name

    @property
    def size(self) -> str:
        return ngettext("{count} question", "{count} questions", len(self.quiz.questions))


def load_quiz(source: str, answers: str = "") -> ChosenQuiz:
    if not source:
        return ChosenQuiz()
    if source == _SAMPLES:
        return ChosenQuiz(source, "", Quiz(sample_questions()))
    reading = next((one for one in get_args(AnswerFormat) if one == answers), None)
    return ChosenQuiz(source, answers, read_quiz(Path(source), reading))


def open_preview(
    navigator: Navigator,
    chosen: ChosenQuiz,
    label: str,
    go_on: Callable[[], object],
    about: str = "",
) -> None:
    title = f"{chosen.name} · {chosen.size}"
    navigator.open(QuizPreview(navigator, title, chosen.quiz, label, go_on, about))


def ask_for_quiz(
    navigator: Navigator,
    present: ChosenQuiz,
    take: Callable[[ChosenQuiz], object],
    *,
    is_optional: bool = True,
    about: Callable[[ChosenQuiz], str] = lambda chosen: "",
) -> None:
    """Opens the menu for choosing or pasting a quiz.

    `about` gives a sentence for the top of a quiz's preview.
    """

    def accept(chosen: ChosenQuiz) -> None:
        navigator.back()
        take(chosen)

    def preview(chosen: ChosenQuiz) -> None:
        open_preview(
            navigator, chosen, _("Use these questions"), partial(accept, chosen), about(chosen)
        )

    def read(path: Path) -> None:
        try:
            preview(load_quiz(str(path.resolve())))
        except AmbiguousAnswers as ambiguity:
            _ask_how_to_read(
                navigator, ambiguity, lambda how: preview(load_quiz(str(path.resolve()), how))
            )

    def read_pasted(text: str) -> None:
        with suppress(AmbiguousAnswers):  # a text that is no quiz is refused, and not kept
            read_quiz(quizzes_folder() / _("The pasted text"), data=text.encode(errors="replace"))
        path = keep_pasted(quizzes_folder(), re.split("[\n\t]", text.strip())[0], text)
        read(path)
        navigator.alert = _("The quiz is kept in {path}, where you can edit it.", path=path)

    how = (
        _("Copy the quiz from Quizlet, Gimkit, a document, a sheet or a chat assistant."),
        _('It needs its right answers, as in "Answer: B" below each question.'),
    )
    paste = partial(navigator.open, PastePage(navigator, _("Paste a quiz"), how, read_pasted))
    folder = Path(present.source).parent if Path(present.source).is_absolute() else None
    choose_file = partial(
        ask_for_file, navigator, _("Which file has the questions?"), _QUIZ_FILES, read, folder
    )
    entries: list[Entry] = [
        (_("Choose a file"), _("From Kahoot, Blooket, Moodle or your own sheet"), choose_file),
        (_("Paste a quiz"), _("From Quizlet, a document or a chat assistant"), paste),
        (_("Sample questions"), _("Ten, to try it out"), lambda: preview(load_quiz(_SAMPLES))),
    ]
    if is_optional:
        entries.append((_("No quiz"), _("Cases are picked freely"), partial(accept, ChosenQuiz())))
    if present.source:
        entries.append((_("See the questions"), present.name, partial(preview, present)))
    open_menu(navigator, _("Quiz"), entries)


def _ask_how_to_read(
    navigator: Navigator, ambiguity: AmbiguousAnswers, read: Callable[[AnswerFormat], None]
) -> None:
    def choose(reading: AnswerFormat) -> None:
        navigator.back()
        read(reading)

    def example(answers: list[str]) -> str:
        return _("Its right answer is then {answer}", answer=listed(map(quoted, answers), "or"))

    names = {
        "text": _("The answer itself"),
        "number": _("The number of a choice"),
        "letter": _("The letter of a choice"),
    }
    entries = [
        (names[one], example(answers), partial(choose, one))
        for one, answers in ambiguity.meanings.items()
    ]
    about = joined(
        _("This file can be read in two ways. What does its column of right answers hold?"),
        _("Take {question} as an example.", question=quoted(ambiguity.question)),
    )
    open_menu(navigator, _("Quiz"), entries, about)

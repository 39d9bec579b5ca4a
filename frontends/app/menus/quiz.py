"""Choosing a show's questions, and looking them over."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

from engine.quiz.files import AmbiguousAnswers, Quiz, Reading, read_quiz
from engine.quiz.samples import sample_questions
from engine.words.text import joined, listed, quoted
from engine.words.translation import _, ngettext
from frontends.app.menus.asking import SHEETS, ask_for_file
from frontends.reports.quiz_preview import preview_sections
from frontends.scene.toolkit.menu import Entry, open_menu
from frontends.scene.toolkit.pages import Page
from frontends.scene.toolkit.screen import Button, Navigator

_SAMPLES = "samples"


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
    reading = next((one for one in get_args(Reading) if one == answers), None)
    return ChosenQuiz(source, answers, read_quiz(Path(source), reading))


class QuizPreview(Page):
    """It hides the right answers at first, as the class may be looking at a mirrored screen."""

    def __init__(
        self, navigator: Navigator, chosen: ChosenQuiz, label: str, go_on: Callable[[], object]
    ) -> None:
        title = f"{chosen.name} · {chosen.size}"
        super().__init__(navigator, title, preview_sections(chosen.quiz, with_answers=False))
        self._quiz, self._label, self._go_on = chosen.quiz, label, go_on
        self._shows_answers = False

    def shortcuts(self) -> list[Button]:
        label = _("Hide the answers") if self._shows_answers else _("Show the answers")
        return [
            Button("go on", self._label, self._accept, "enter"),
            Button("answers", label, self._toggle_answers, "a"),
            *super().shortcuts(),
        ]

    def _toggle_answers(self) -> None:
        self._shows_answers = not self._shows_answers
        self.sections = preview_sections(self._quiz, with_answers=self._shows_answers)

    def _accept(self) -> None:
        self.navigator.back()
        self._go_on()


def ask_for_quiz(
    navigator: Navigator, present: ChosenQuiz, take: Callable[[ChosenQuiz], object]
) -> None:
    def accept(chosen: ChosenQuiz) -> None:
        navigator.back()
        take(chosen)

    def preview(chosen: ChosenQuiz) -> None:
        label = _("Use these questions")
        navigator.open(QuizPreview(navigator, chosen, label, partial(accept, chosen)))

    def read(path: Path) -> None:
        try:
            preview(load_quiz(str(path.resolve())))
        except AmbiguousAnswers as doubt:
            _ask_how_to_read(
                navigator, doubt, lambda how: preview(load_quiz(str(path.resolve()), how))
            )

    folder = Path(present.source).parent if Path(present.source).is_absolute() else None
    choose_file = partial(
        ask_for_file, navigator, _("Which file has the questions?"), SHEETS, read, folder
    )
    entries: list[Entry] = [
        (_("Choose a file"), _("From Kahoot, Blooket, Quizlet or your own sheet"), choose_file),
        (_("Sample questions"), _("Ten, to try it out"), lambda: preview(load_quiz(_SAMPLES))),
        (_("No quiz"), _("Cases are picked freely"), partial(accept, ChosenQuiz())),
    ]
    if present.source:
        entries.append((_("See the questions"), present.name, partial(preview, present)))
    open_menu(navigator, _("Quiz"), entries)


def _ask_how_to_read(
    navigator: Navigator, doubt: AmbiguousAnswers, read: Callable[[Reading], None]
) -> None:
    def choose(reading: Reading) -> None:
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
        for one, answers in doubt.meanings.items()
    ]
    about = joined(
        _("This file can be read in two ways. What does its column of right answers hold?"),
        _("Take {question} as an example.", question=quoted(doubt.question)),
    )
    open_menu(navigator, _("Quiz"), entries, about)

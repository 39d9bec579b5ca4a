"""Looking a quiz over before it is used.

The answers are hidden at first, as the class may be looking at a mirrored screen.
"""

from collections.abc import Callable
from functools import partial

from engine.quiz.asking import Asked
from engine.quiz.files import Quiz
from engine.words.translation import _
from frontends.printing.quiz_preview import preview_sections
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.screens.toolkit.slide import SlideScreen, answer_slide, question_slide


class QuizPreview(Page):
    """All the questions in a list, below anything that should be checked."""

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        quiz: Quiz,
        label: str,
        go_on: Callable[[], object],
        about: str,
    ) -> None:
        self._about = (Section(_("How long it takes"), (("", about),)),) if about else ()
        super().__init__(navigator, title, self._about + preview_sections(quiz, with_answers=False))
        self.quiz, self.shows_answers = quiz, False
        self._label, self._go_on = label, go_on

    def shortcuts(self) -> list[Button]:
        slides = Button("slides", _("As the room will see it"), self._open_slides, "right")
        return [self.accept_button, slides, self.answers_button, *super().shortcuts()]

    def press(self, key: str) -> None:
        if key == "right":
            self._open_slides()
        else:
            super().press(key)

    @property
    def accept_button(self) -> Button:
        return Button("go on", self._label, self._accept, "enter")

    @property
    def answers_button(self) -> Button:
        label = _("Hide the answers") if self.shows_answers else _("Show the answers")
        return Button("answers", label, self._toggle_answers, "a")

    def _open_slides(self) -> None:
        self.navigator.open(_PreviewSlides(self))

    def _toggle_answers(self) -> None:
        self.shows_answers = not self.shows_answers
        self.sections = self._about + preview_sections(self.quiz, with_answers=self.shows_answers)

    def _accept(self) -> None:
        while self in self.navigator.screens:
            self.navigator.back()
        self._go_on()


class _PreviewSlides(SlideScreen):
    def __init__(self, preview: QuizPreview) -> None:
        super().__init__(preview.navigator)
        self.title, self._preview, self._place = preview.title, preview, 0
        self._turn(0)

    def shortcuts(self) -> list[Button]:
        return [
            self._preview.accept_button,
            Button("earlier", _("Previous"), partial(self._turn, -1), "left"),
            Button("later", _("Next"), partial(self._turn, 1), "right"),
            self._preview.answers_button,
            Button("back", _("Back"), self.navigator.back, "escape"),
        ]

    def press(self, key: str) -> None:
        self.click(self.hotkey({"space": "right", "down": "right", "up": "left"}.get(key, key)))

    def click(self, button_id: str | None) -> None:
        super().click(button_id)
        self._turn(0)  # the answers may have been shown or hidden

    def _turn(self, steps: int) -> None:
        questions = self._preview.quiz.questions
        self._place = (self._place + steps) % len(questions)
        heading = _("Question {number} of {count}", number=self._place + 1, count=len(questions))
        if self._preview.shows_answers:
            self.slide = answer_slide(heading, questions[self._place])
        else:
            self.slide = question_slide(heading, Asked.of(questions[self._place]))

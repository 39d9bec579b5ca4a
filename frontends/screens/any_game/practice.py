"""The screens of a practice: a question, its answer, and the corrections at the end."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.quiz.asking import Asked, owner_of
from engine.quiz.kinds.base import LONGEST_TYPED_ANSWER
from engine.quiz.practice import Attempt, Practice
from engine.quiz.question import LETTERS
from engine.words.text import labelled
from engine.words.translation import _
from frontends.screens.any_game import practice_words as words
from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.screen import Button, Navigator, Screen
from frontends.screens.toolkit.slide import Slide, SlideScreen, answer_slide, question_slide
from frontends.screens.toolkit.text_box import TextBox


class PracticeScreens(NamedTuple):
    """Leads through a practice, by putting each screen in the place of the one before."""

    navigator: Navigator
    title: str
    start_game: Callable[[], object] | None = None
    """Starts the game that follows the quiz, if there is one."""

    def begin(self, practice: Practice) -> None:
        self.navigator.open(_QuestionScreen(self, practice))

    def go_on(self, practice: Practice) -> None:
        if practice.left:
            self._show(_QuestionScreen(self, practice))
        else:
            self.stop(practice)

    def show_answer(self, practice: Practice) -> None:
        self._show(_AnswerScreen(self, practice))

    def stop(self, practice: Practice) -> None:
        if not practice.attempts:
            self.navigator.back()
        elif practice.missed:
            self._show(_CorrectionsPage(self, practice))
        else:
            self._show(_AllRightScreen(self, practice))

    def ways_on(self, practice: Practice) -> list[Button]:
        """The buttons at the end of a practice."""
        ways = []
        if practice.missed:
            again = partial(self.go_on, practice.again())
            ways.append(Button("again", _("Retry the missed ones"), again, "a"))
        if practice.left:
            ways.append(Button("go on", _("Go on"), partial(self.go_on, practice), "g"))
        if self.start_game:
            ways.append(Button("game", _("Play the game"), self.start_game, "p"))
        return ways

    def _show(self, screen: Screen) -> None:
        self.navigator.back()
        self.navigator.open(screen)


class _PracticeSlide(SlideScreen):
    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens.navigator)
        self._screens, self._practice = screens, practice
        self.title, self.status = screens.title, words.score(practice) if practice.attempts else ""

    def shortcuts(self) -> list[Button]:
        stop = partial(self._screens.stop, self._practice)
        return [*self.actions(), Button("stop", _("Stop"), stop, "escape")]

    def hotkey(self, key: str) -> str | None:
        """The button for a key.

        Q shows the corrections first, so that a slip does not lose them.
        """
        return super().hotkey(key) or ("stop" if key == "q" else None)


class _QuestionScreen(_PracticeSlide):
    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens, practice)
        asked = Asked.of(practice.question)
        self.slide = question_slide(words.question_heading(practice), asked)
        self.has_tick_boxes = asked.control == "ticks"
        self.box = TextBox(LONGEST_TYPED_ANSWER) if asked.control == "typed" else None

    @property
    def takes_text(self) -> bool:
        return self.box is not None

    def buttons(self) -> list[Button]:
        return [
            Button(str(place), item, partial(self._choose, place), LETTERS[place].lower())
            for place, item in enumerate(self.slide.items)
        ]

    def actions(self) -> list[Button]:
        skip = Button("skip", _("Skip"), self._skip, "tab")
        if not (self.box or self.has_tick_boxes):
            return [skip]
        return [Button("check", _("Check"), self._check, "enter", tone="yes"), skip]

    def shortcuts(self) -> list[Button]:
        tick = Button("tick", _("Tick"), lambda: self.click(self.focus), "space")
        can_tick = self.has_tick_boxes and self.focus is not None
        return [*super().shortcuts(), *([tick] if can_tick else [])]

    def press(self, key: str) -> None:
        if self.box and self.box.composing and len(key) > 1:
            return  # the input method has its own use for that key
        if self.box and (self.box.edit(key) or self.box.move_cursor(key)):
            return
        if button := self.hotkey(key):
            self.click(button)
        elif not self.turn_page(key):
            super().press(key)

    def paste(self, text: str) -> None:
        if self.box:
            self.box.paste(text)

    def compose(self, text: str) -> None:
        if self.box:
            self.box.composing = text

    def _choose(self, place: int) -> None:
        self.chosen ^= {place}
        if not self.has_tick_boxes:
            self._check()

    def _check(self) -> None:
        letters = ",".join(LETTERS[place] for place in self.chosen)
        if text := self.box.text.strip() if self.box else letters:
            self._screens.show_answer(self._practice.answered(text))

    def _skip(self) -> None:
        self._screens.show_answer(self._practice.skipped())


class _AttemptSlide(_PracticeSlide):
    """A question with its right answer, and the one that was given."""

    def show(self, heading: str, attempt: Attempt) -> None:
        question, self._answer = attempt.question, words.own_answer(attempt)
        counts = owner_of(question).tally(question, [attempt.answer])
        self.chosen = frozenset(place for place, count in enumerate(counts) if count)
        self.slide, self.top = answer_slide(heading, question), 0

    @property
    def progress(self) -> str:
        return labelled(_("Your answer"), self._answer) if self._answer else ""


class _AnswerScreen(_AttemptSlide):
    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens, practice)
        attempt = practice.attempts[-1]
        self.show(words.verdict(attempt), attempt)
        tone = "yes" if attempt.is_right else "no" if attempt.answer else ""
        self.slide = self.slide._replace(tone=tone)

    def actions(self) -> list[Button]:
        label = _("Next question") if self._practice.left else _("See how you did")
        go_on = partial(self._screens.go_on, self._practice)
        return [Button("next", label, go_on, "enter", tone="yes")]

    def press(self, key: str) -> None:
        if not self.turn_page(key):
            self.click(self.hotkey("enter" if key in ("space", "right") else key))


class _MissedSlides(_AttemptSlide):
    """The corrections one at a time, where pictures and formulas can be drawn."""

    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens, practice)
        self._place = 0
        self._turn(0)

    def shortcuts(self) -> list[Button]:
        return [
            Button("earlier", _("Previous"), partial(self._turn, -1), "left"),
            Button("later", _("Next"), partial(self._turn, 1), "right"),
            Button("stop", _("Back"), self.navigator.back, "escape"),
        ]

    def press(self, key: str) -> None:
        if not self.turn_page(key):
            self.click(self.hotkey("right" if key in ("space", "enter") else key))

    def _turn(self, steps: int) -> None:
        missed = self._practice.missed
        self._place = (self._place + steps) % len(missed)
        heading = _("Correction {number} of {count}", number=self._place + 1, count=len(missed))
        self.show(heading, missed[self._place])


class _AllRightScreen(SlideScreen):
    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens.navigator)
        self.title, self._ways_on = screens.title, screens.ways_on(practice)
        self.slide = Slide(
            _("Well done!"), words.score(practice), tone="yes", note=words.summary(practice)
        )

    def actions(self) -> list[Button]:
        return self._ways_on or [
            Button("done", _("Done"), self.navigator.back, "enter", tone="yes")
        ]

    def shortcuts(self) -> list[Button]:
        return [*self.actions(), *super().shortcuts()]

    def press(self, key: str) -> None:
        self.click(self.actions()[0].id if key in ("enter", "space") else self.hotkey(key))


class _CorrectionsPage(Page):
    def __init__(self, screens: PracticeScreens, practice: Practice) -> None:
        super().__init__(screens.navigator, screens.title, words.corrections(practice))
        self._screens, self._practice = screens, practice

    def shortcuts(self) -> list[Button]:
        slides = Button("slides", _("One at a time"), self._open_slides, "right")
        return [*self._screens.ways_on(self._practice), slides, *super().shortcuts()]

    def press(self, key: str) -> None:
        if key == "right":
            self._open_slides()
        elif key != "enter":  # one Enter too many must not close the corrections
            super().press("pagedown" if key == "space" else key)

    def _open_slides(self) -> None:
        self.navigator.open(_MissedSlides(self._screens, self._practice))

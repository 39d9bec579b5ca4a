"""A question, a result or the mean's sum, in large type for the room."""

from collections.abc import Callable
from typing import NamedTuple

from engine.quiz.question import LETTERS
from engine.show.events import Showing
from engine.show.views import Asked, RoomView, Tally
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.scene.toolkit.screen import Button, Navigator, Screen, Sound
from frontends.show.host import RoomSeat
from frontends.show.presenters import HostPresenter, PhonePresenter


class Slide(NamedTuple):
    heading: str
    text: str
    items: tuple[str, ...]
    right_items: tuple[str, ...] = ()
    tone: str = ""
    """Either "yes" or "no", for a heading that has a colour."""
    counts: tuple[int, ...] = ()
    """How many people chose each item."""


def slide_of(room: RoomView, presenter: HostPresenter, phones: PhonePresenter) -> Slide | None:
    if room.showing is Showing.MEAN:
        total, *steps = presenter.worked_mean(room.game)
        return Slide(_("The mean of the prizes left"), total, tuple(steps))
    if room.tally:
        return result_slide(room, room.tally, phones)
    return question_slide(room, room.question) if room.question else None


def question_slide(room: RoomView, question: Asked) -> Slide:
    heading = _("Answer on your phone")
    if room.whose_turn:
        heading = _("Question for {team}", team=room.whose_turn)
    return Slide(heading, question.text, tuple(_lettered(question).values()))


def result_slide(room: RoomView, tally: Tally, phones: PhonePresenter) -> Slide:
    if tally.question is None:
        heading, sentence, counts = phones.split(room.game, tally.counts)
        return Slide(heading, sentence, tuple(counts), counts=tuple(counts.values()))
    items, right = _lettered(tally.question), right_answers(tally)
    tone = "" if tally.is_withdrawn or not tally.asked else "yes" if tally.right else "no"
    chosen = tuple(tally.counts.values())
    return Slide(
        _verdict(tally), tally.question.text, (*items.values(),) or right, right, tone, chosen
    )


def right_answers(tally: Tally) -> tuple[str, ...]:
    """Where there are choices, each is one of them, with its letter."""
    items = _lettered(tally.question) if tally.question else {}
    return tuple(items[letter] for letter in tally.right_answers) if items else tally.right_answers


def progress_line(seat: RoomSeat) -> str:
    room, seconds = seat.room, seat.seconds_left
    if not room.are_answers_open:
        return ""
    count = _("{count} of {asked} answered", count=room.answered, asked=len(room.asked))
    clock = "" if seconds is None else _("{seconds} s left", seconds=seconds)
    return joined(count, clock, between=" · ")


def _verdict(tally: Tally) -> str:
    if tally.is_withdrawn:
        return _("This question does not count.")
    if not tally.asked:
        return _("The right answer")
    if tally.name and tally.right:
        return _("That is right, {team}!", team=tally.name)
    if tally.name:
        return _("Not this time, {team}.", team=tally.name)
    return ngettext(
        "{count} of {asked} was right",
        "{count} of {asked} were right",
        tally.right,
        asked=tally.asked,
    )


def _lettered(question: Asked) -> dict[str, str]:
    choices = zip(LETTERS, question.choices, strict=False)
    return {letter: f"{letter}) {choice}" for letter, choice in choices}


class SlideScreen(Screen):
    layout = "slide"

    def __init__(
        self,
        navigator: Navigator,
        seat: RoomSeat,
        slide: Slide,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator)
        self.title, self.slide = _(seat.room.header.rules.name), slide
        self._seat, self._host_keys = seat, host_keys

    @property
    def progress(self) -> str:
        return "" if self._seat.room.tally else progress_line(self._seat)

    @property
    def sound(self) -> Sound | None:
        name = {"yes": "good", "no": "bad"}.get(self.slide.tone)
        return Sound(name, id(self)) if name else None

    def press(self, key: str) -> None:
        self.click(self.hotkey("space" if key == "enter" else key))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

"""A question, a result or the mean's sum, in large type for the room."""

from collections.abc import Callable

from engine.quiz.asking import Asked
from engine.show.events import Showing
from engine.show.views import RoomView, Tally
from engine.words.text import joined, listed
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.screens.toolkit.slide import Slide, SlideScreen, answer_slide, question_slide
from frontends.show.presenters import HostPresenter, PhonePresenter
from frontends.show.room_seat import RoomSeat


def slide_of(room: RoomView, presenter: HostPresenter, phones: PhonePresenter) -> Slide | None:
    if room.showing is Showing.MEAN:
        total, *steps = presenter.worked_mean(room.game)
        return Slide(_("The mean of the prizes left"), total, tuple(steps))
    if room.tally:
        return result_slide(room, room.tally, phones)
    return asking_slide(room, room.question) if room.question else None


def asking_slide(room: RoomView, question: Asked) -> Slide:
    heading = question_number(room) or _("Answer on your phone")
    if room.whose_turn:
        heading = _("Question for {team}", team=room.whose_turn)
    return question_slide(heading, question)


def result_slide(room: RoomView, tally: Tally, phones: PhonePresenter) -> Slide:
    if tally.question is None:
        heading, sentence, counts = phones.split(room.game, tally.decisions)
        return Slide(heading, sentence, tuple(counts), counts=tuple(counts.values()))
    tone = "" if tally.is_withdrawn or not tally.asked else "yes" if tally.right else "no"
    return answer_slide(_verdict(tally), tally.question)._replace(tone=tone, counts=tally.choices)


def progress_line(seat: RoomSeat) -> str:
    room, seconds = seat.room, seat.seconds_left
    if not room.are_answers_open:
        return ""
    count = _("{count} of {asked} answered", count=room.answered, asked=len(room.asked))
    clock = "" if seconds is None else _("{seconds} s left", seconds=seconds)
    names = listed(room.awaited_without_phone)
    awaited = names and _("Waiting for {names} (no phone)", names=names)
    return joined(count, clock, awaited, between=" · ")


def question_number(room: RoomView) -> str:
    if room.question_count is None:
        return ""
    number, count = room.question_count
    return _("Question {number} of {count}", number=number, count=count)


def paused_line(room: RoomView, has_host_keys: bool) -> str:
    if not room.is_paused:
        return ""
    return _("Paused. Press Space to go on.") if has_host_keys else _("Paused")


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


class RoomSlide(SlideScreen):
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
        if seat.room.tally and seat.room.tally.question:
            self.status = question_number(seat.room)

    @property
    def progress(self) -> str:
        return "" if self._seat.room.tally else progress_line(self._seat)

    def press(self, key: str) -> None:
        self.click("continue" if key == "enter" else self.hotkey(key))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

"""The shared game on the room's screen and on the console, and the posters of its results."""

from collections.abc import Callable, Collection, Iterator

from engine.core.moves import Update
from engine.hosting.live_show import RoomSeat
from engine.show.phones.views import CrowdView, Tally
from engine.show.plan import LETTERS
from engine.show.views import RoomView
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.scene.hosting.audience import AudienceScreen
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.poster import Poster
from frontends.scene.hosting.shared_game import SharedGameScreen
from frontends.scene.phones.lobby import crowd_of, join_address
from frontends.scene.phones.phone_presenter import PhonePresenter, phone_presenter_for
from frontends.scene.presenting.presentation import Dialog, Presentation
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.screen import Button, Sound

SECONDS_BETWEEN_COUNTS = 0.2
"""To draw each answer as it arrives would take the time that the server needs."""


def progress_line(crowd: CrowdView, seconds_left: int | None) -> str:
    if not crowd.asked:
        return _("Nobody is left to answer.")
    count = _("{count} of {asked} answered", count=crowd.answered, asked=crowd.asked)
    clock = "" if seconds_left is None else _("{seconds} s left", seconds=seconds_left)
    return joined(count, clock, between=" · ")


def result_poster(room: RoomView, tally: Tally, presenter: PhonePresenter) -> Poster:
    if tally.question is None:
        heading, sentence, counts = presenter.split(room.game, tally.counts)
        return Poster(heading, sentence, tuple(counts), counts=tuple(counts.values()))
    heading = ngettext(
        "{count} of {asked} was right",
        "{count} of {asked} were right",
        tally.right,
        asked=tally.asked,
    )
    text, choices = tally.question
    tone = "yes" if tally.right else "no"
    if not choices:
        return Poster(heading, text, tally.right_answers, tally.right_answers, tone)
    items = {
        letter: f"{letter}) {choice}" for letter, choice in zip(LETTERS, choices, strict=False)
    }
    right = tuple(items[letter] for letter in tally.right_answers)
    chosen = tuple(tally.counts[letter] for letter in items)
    return Poster(heading, text, tuple(items.values()), right, tone, chosen)


class _CrowdsGame(SharedGameScreen):
    """Nobody deals on this screen, and it tells nothing of the answers that keep it going."""

    @property
    def presentation(self) -> Presentation:
        """Nobody has won what the shared game ends with."""
        shown = super().presentation
        return shown._replace(heading=_("That's the game!")) if self._rooms_ending else shown

    @property
    def remark(self) -> str:
        crowd = crowd_of(self._seat)
        if self.playhead.at_end and crowd.is_pick_open and crowd.picker is not None:
            return _("{name} is picking a case.", name=crowd.picker)
        return super().remark or self._phones_news

    @property
    def sound(self) -> Sound | None:
        sound = super().sound
        return None if sound and sound.name == "no deal" else sound

    @property
    def _phones_news(self) -> str:
        """It stands in for a headline such as "No deal!", which is not true of everybody."""
        is_hidden = not self._phones.is_for_the_room(self.playhead.current)
        return self._phones.news(self.view) if is_hidden and self.playhead.at_end else ""

    @property
    def _phones(self) -> PhonePresenter:
        return phone_presenter_for(self._game)

    @property
    def _rooms_ending(self) -> Dialog | None:
        is_over = self._table.turn is None and self.playhead.at_end
        return self._phones.rooms_ending(self.view) if is_over else None

    @property
    def _is_player_next(self) -> bool:
        return crowd_of(self._seat).is_pick_open

    def _logged_updates(self) -> Iterator[Update]:
        return filter(self._phones.is_for_the_room, super()._logged_updates())


class CrowdsRoomScreen(_CrowdsGame, AudienceScreen):
    def __init__(
        self,
        navigator: GameNavigator,
        seat: RoomSeat,
        host_keys: Callable[[], list[Button]],
        reserved_keys: Collection[str],
        progress: Callable[[], str],
    ) -> None:
        AudienceScreen.__init__(self, navigator, seat, host_keys, reserved_keys)
        self._progress = progress

    @property
    def dialog(self) -> Dialog | None:
        dialog, progress = self._rooms_ending or super().dialog, self._progress()
        return dialog._replace(lines=(*dialog.lines, progress)) if dialog and progress else dialog

    @property
    def footnote(self) -> str:
        crowd = crowd_of(self._seat)
        address = "" if crowd.is_door_shut else _("Join at {address}", address=join_address(crowd))
        return super().footnote or address

    @property
    def _reason_to_draw(self) -> object:
        """Not each answer from a phone, of which there may be hundreds in a second."""
        return self.remark, self.footnote, self.dialog


class CrowdsConsole(_CrowdsGame, ConsoleScreen):
    _count: object = None
    _count_age = 0.0

    @property
    def dialog(self) -> Dialog | None:
        return self._host.answer_dialog() or self._rooms_ending or super().dialog

    def tick(self, seconds: float) -> bool:
        self._count_age += seconds
        if self._count_age >= SECONDS_BETWEEN_COUNTS:
            self._count, self._count_age = (self._seat.seq, self._host.question_dialog()), 0.0
        return super().tick(seconds)

    @property
    def _reason_to_draw(self) -> object:
        return self._host.show.asked_at, self._count

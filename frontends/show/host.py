"""The host's seat: the show as the screens last saw it, and the offer that is being prepared."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil
from typing import Any, Protocol

from engine.core.game import Command, Seat
from engine.core.table import Table
from engine.errors import BadFile, IllegalMove
from engine.hosting.game_logs import catch_up
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner
from engine.show.commands import SetPause
from engine.show.events import Step
from engine.show.results import Results
from engine.show.state import ShowState
from engine.show.views import RoomView
from engine.words.text import format_percent, joined
from engine.words.translation import _
from frontends.show.debrief_work import DebriefWork
from frontends.show.presenters import host_presenter_for, phone_presenter_for
from frontends.show.report.spreadsheets import save_results
from frontends.show.room_screens.debrief import Debrief, DebriefSlide

_SECONDS_FOR_A_NOTICE = 12
_SECONDS_BETWEEN_COUNTS = 0.2
"""How often the count of answers is drawn. Drawing each would take time from the server."""


class Server(Protocol):
    notices: list[str]

    def addresses(self) -> dict[str, str]:
        """The addresses that the show may move to, each with the name of its network adapter."""

    def move_to(self, address: str) -> None:
        """Moves the server to another address. Raises `BadRequest`."""


class Host:
    """The host's seat. It takes a new snapshot only in `update`, so a frame shows one moment."""

    def __init__(self, runner: Runner, pacer: Pacer, server: Server | None = None) -> None:
        self.runner, self.pacer, self.server = runner, pacer, server
        self.snapshot = runner.snapshot
        self.table = Table(self.show.plugin, self.show.game.header)
        """A copy of the game that is on, which the screens follow. Nobody else moves at it."""
        self.presenter = host_presenter_for(self.show.plugin)
        self.phones = phone_presenter_for(self.show.plugin)
        self.has_private_console = False
        """Whether the room has a display of its own, so that the console may show answers."""
        self.open_window: Callable[[], None] = lambda: None
        self.is_window_open: Callable[[], bool] = lambda: True
        self.open_console: Callable[[], None] | None = None
        self.saved_lists: list[str | BadFile] = []
        """Once the show has ended, a sentence on each spreadsheet, or why it was not saved."""
        self.debrief_work, self.prepares_debrief = DebriefWork(), False
        self.debrief_page: int | None = None
        """The place of the debrief's slide that is on the room's screen, if one is."""
        self._saved: tuple[Results | None, Debrief] | None = None
        self._draft: tuple[int, Command] | None = None
        self._answer_asked_at = 0
        self._is_menu_open = self._was_paused = False
        self.update()

    def update(self) -> None:
        self.snapshot = self.runner.snapshot
        game = self.show.game
        if self.table.header is not game.header:
            self.table = Table(self.show.plugin, game.header)
        catch_up(self.table, game)
        if self.room.step is Step.ENDED:
            self._keep_results_saved()
            return
        self.saved_lists, self._saved, self.debrief_page = [], None, None
        if self.prepares_debrief:
            self.debrief_work.prepare(self.show)

    def _keep_results_saved(self) -> None:
        """Saves the report as soon as the show ends, and again when its debrief is ready."""
        if self.prepares_debrief or self.debrief_page is not None:
            self.debrief_work.finish(self.show, self.room)
        draft = self.debrief_work.draft
        debrief = draft if draft.progress == 1 else Debrief()
        if (self.room.results, debrief) != self._saved:
            self.saved_lists, self._saved = self.save_lists(debrief), (self.room.results, debrief)

    def turn_debrief(self, steps: int) -> None:
        """Goes to another slide.

        Before its first slide and after its last, the room sees the podium.
        """
        draft, page = self.debrief_work.draft, self.debrief_page
        page = steps - 1 if page is None else page + steps
        is_past_the_end = page >= len(draft.slides) and draft.progress == 1
        self.debrief_page = None if page < 0 or is_past_the_end else min(page, len(draft.slides))
        self.update()

    @property
    def debrief_slide(self) -> DebriefSlide | None:
        draft = self.debrief_work.draft
        if self.debrief_page is None:
            return None
        if self.debrief_page < len(draft.slides):
            return draft.slides[self.debrief_page]
        if draft.progress < 1:
            return DebriefSlide(_("Working it out…"), format_percent(draft.progress))
        return DebriefSlide(_("How the room decided"), _("There is nothing more to show."))

    def play(self, command: Command, prompt_id: int | None = None, seat: Seat = Seat.HOST) -> None:
        try:
            self.runner.submit(seat, command, prompt_id)
        finally:
            self.update()

    def playing(self, command: Command, prompt_id: int | None = None) -> Callable[[str], None]:
        """A function that submits a command, for a row of the table that needs no text."""
        return lambda _text: self.play(command, prompt_id)

    def play_as_player(self, command: Command, prompt_id: int | None = None) -> None:
        self.play(command, prompt_id, Seat.PLAYER)

    def play_as_banker(self, command: Command | None, prompt_id: int | None) -> None:
        self.play(_existing(command), prompt_id, Seat.BANKER)

    def note_menu(self, is_open: bool) -> None:
        """Notes whether a menu is open.

        A show that runs itself is paused while a menu covers it.
        """
        if not self.room.runs_itself or is_open == self._is_menu_open:
            return
        self._is_menu_open = is_open
        if is_open:
            self._was_paused = self.room.is_paused
        with suppress(BadFile):  # the host is told of that fault in any case
            self.play(SetPause(is_open or self._was_paused))

    def save_lists(self, debrief: Debrief | None = None) -> list[str | BadFile]:
        return save_results(self.runner, debrief)

    @property
    def show(self) -> ShowState:
        return self.snapshot.state

    @property
    def room(self) -> RoomView:
        return self.snapshot.room

    @property
    def prompt_id(self) -> int:
        return self.snapshot.prompt_id

    @property
    def seconds_left(self) -> int | None:
        left = self.pacer.time_left(self.snapshot)
        return None if left is None else ceil(left)

    @property
    def is_delayed(self) -> bool:
        """Whether the phones are still showing what has just happened, and not the prompt."""
        return self.pacer.delay_left(self.snapshot).until_over > 0

    @property
    def fault(self) -> str | None:
        """Why something could not be saved, which the host must be told at once."""
        faults = self.runner.fault, *self.saved_lists
        return next((str(fault) for fault in faults if isinstance(fault, BadFile)), None)

    @property
    def view(self) -> Any:
        """The game's view, with any move that the host may enter for a contestant."""
        room = self.room
        return room.game if room.everybody_plays else self.presenter.hosts_view(room.game)

    @property
    def sees_answer(self) -> bool:
        return self.has_private_console or self._answer_asked_at == self.prompt_id

    def ask_for_answer(self) -> None:
        self._answer_asked_at = self.prompt_id

    @property
    def is_bankers_turn(self) -> bool:
        """Whether it is the banker's turn, or the host has begun an offer within a round."""
        is_due = self.room.step is Step.OFFERING and self.show.turn is Seat.BANKER
        return is_due or self._own_draft is not None

    @property
    def is_calling_early(self) -> bool:
        return self.is_bankers_turn and self.show.turn is not Seat.BANKER

    @property
    def is_hosts_turn(self) -> bool:
        """Whether the console offers the host's own answers, and none of the player's."""
        is_players_step = self.room.step in (Step.PICKING, Step.OFFERING)
        return self.is_bankers_turn or self.room.are_answers_open or not is_players_step

    @property
    def draft(self) -> Command | None:
        """The offer that the room has not seen yet."""
        if not self.is_bankers_turn:
            return None
        return self._own_draft or self.presenter.suggestion(self.view)

    @property
    def early_offer(self) -> Command | None:
        """The offer that the host could begin now, within a round."""
        is_within_round = self.room.step in (Step.ASKING, Step.PICKING)
        if self.is_bankers_turn or self.room.everybody_plays or not is_within_round:
            return None
        return self.presenter.suggestion(self.view)

    def call_early(self) -> None:
        self._keep(_existing(self.early_offer))

    def drop_draft(self) -> None:
        self._draft = None

    def set_offer(self, text: str) -> None:
        self._keep(self.presenter.with_amount(self.view, _existing(self.draft), text))

    def offer_prize(self, place: int) -> None:
        self._keep(self.presenter.with_prize(self.view, _existing(self.draft), place))

    def set_gift(self, text: str) -> None:
        self._keep(self.presenter.with_gift(self.view, _existing(self.draft), text))

    @property
    def _own_draft(self) -> Command | None:
        """The offer that the host has prepared, unless the show has moved on since."""
        return self._draft[1] if self._draft and self._draft[0] == self.prompt_id else None

    def _keep(self, draft: Command) -> None:
        self._draft = self.prompt_id, draft


class Watcher:
    """Tells one screen when to draw the show again, and puts a new fault before the host."""

    def __init__(self, host: Host) -> None:
        self._host, self._fault, self._age = host, host.fault, 0.0
        self._drawn: tuple[object, ...] = ()
        self._notices_seen, self._notice_age, self._open_seats = 0, 0.0, host.room.open_seats
        self.notice = ""
        """The server's latest notice. It goes by itself as the show goes on."""

    def update(self, seconds: float, tell: Callable[[str], object]) -> bool:
        host, self._age = self._host, self._age + seconds
        host.update()
        before, self._fault = self._fault, host.fault
        if self._fault and self._fault != before:
            tell(self._fault)
        self._update_notice(seconds)
        now = (
            host.prompt_id,
            self._fault,
            self.notice,
            host.snapshot,
            host.seconds_left,
            host.is_delayed,
            host.debrief_slide,
        )
        if now == self._drawn or (
            now[:2] == self._drawn[:2] and self._age < _SECONDS_BETWEEN_COUNTS
        ):
            return False
        self._drawn, self._age = now, 0.0
        return True

    def _update_notice(self, seconds: float) -> None:
        notices = self._host.server.notices if self._host.server else []
        self._notice_age += seconds
        open_seats = self._host.room.open_seats
        if fresh := notices[self._notices_seen :]:
            self.notice, self._notice_age = joined(*fresh[-2:]), 0.0
            self._notices_seen += len(fresh)
        elif self._notice_age > _SECONDS_FOR_A_NOTICE or len(open_seats) > len(self._open_seats):
            self.notice = ""  # once the seats are open, advice to open them is wrong
        self._open_seats = open_seats


def _existing(command: Command | None) -> Command:
    if command is None:
        raise IllegalMove(_("It is not time for an offer."))
    return command

"""A game that the console and the room's screen both show. Its moves go through the show."""

from collections.abc import Iterator
from typing import Any

from engine.core.game import Command
from engine.core.moves import MoveUndone, Update
from engine.hosting.live_show import RoomSeat
from engine.show.commands import PlayOn
from engine.words.translation import _
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.play import PlayScreen


class SharedGameScreen(PlayScreen):
    def __init__(self, navigator: GameNavigator, seat: RoomSeat) -> None:
        self._seat = seat
        self._drawn: object = seat.seq
        super().__init__(navigator, seat.table)

    @property
    def is_for_an_earlier_game(self) -> bool:
        return self._table is not self._seat.table

    @property
    def view(self) -> Any:
        """A move from a phone changes the table just before this screen is told of it."""
        return self.playhead.current.view if self.playhead.index else super().view

    @property
    def title(self) -> str:
        room = self._seat.view
        if room.is_over or not room.takes_turns:
            return super().title
        return _(self._header.rules.name) + " · " + _("Turn: {team}", team=room.team)

    def dismiss_dialog(self) -> None:
        self._seat.play(PlayOn())
        super().dismiss_dialog()

    def tick(self, seconds: float) -> bool:
        before, self._drawn = self._drawn, self._reason_to_draw
        if self._seat.view.is_playing_on:  # the other screen may have put the dialog away
            self._dismissed_seq = self._table.seq
        return super().tick(seconds) or before != self._drawn

    @property
    def _reason_to_draw(self) -> object:
        """The screen is drawn again whenever this changes."""
        return self._seat.seq

    @property
    def _is_player_next(self) -> bool:
        return super()._is_player_next and self._seat.view.question is None

    @property
    def _seq(self) -> int:
        return self._seat.seq

    def _logged_updates(self) -> Iterator[Update]:
        """What was undone is left out, and the undo is mentioned only until the next move."""
        standing = self.playhead.current.seq
        for update in super()._logged_updates():
            is_undo = isinstance(update.event, MoveUndone)
            if update is self.playhead.current or (update.seq <= standing and not is_undo):
                yield update
            if isinstance(update.event, MoveUndone):
                standing = min(standing, update.event.back_to)

    def _submit(self, command: Command) -> None:
        self._seat.play(command, after=self._seen_seq)

    def _let_others_answer(self) -> None:
        self._seat.advance()

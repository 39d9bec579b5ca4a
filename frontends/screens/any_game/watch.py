"""Watching a bot play: a replay whose frames are made as they are needed."""

from collections.abc import Callable

from engine.core.game import Command
from engine.core.moves import Update
from engine.core.table import Table
from engine.words.translation import _
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.any_game.replay import ReplayScreen
from frontends.screens.toolkit.playhead import Pace

_FRAMES_AHEAD = 3
_MOST_MOVES_A_TICK = 50
_READING_SECONDS = 2.5


class WatchScreen(ReplayScreen):
    def __init__(
        self,
        navigator: GameNavigator,
        table: Table,
        move_if_ready: Callable[[], tuple[Command, str] | None],
    ) -> None:
        self._reasons: dict[int, str] = {}
        self._wants_the_end = self._is_thinking = self._has_failed = False
        super().__init__(navigator, table)
        self._move_if_ready = move_if_ready
        self.playhead.running = True
        self._unsubscribe = table.subscribe(self.playhead.append, missed=False)

    @property
    def title(self) -> str:
        spec = self._header.seats.player.name
        name = next((_(name) for one, name, _about in self._presenter.bots if one == spec), spec)
        return super().title + " · " + _("the bot {name}", name=name)

    @property
    def remark(self) -> str:
        return self._reasons.get(self.playhead.current.seq) or super().remark

    @property
    def position(self) -> str:
        is_waiting = self.playhead.at_end and self._table.turn and not self._has_failed
        return _("The bot is thinking") if is_waiting else super().position

    def pace(self, update: Update) -> Pace:
        pace = super().pace(update)
        return pace._replace(hold=_READING_SECONDS) if update.seq in self._reasons else pace

    def seek(self, index: int) -> None:
        self._wants_the_end = index >= len(self.playhead.frames)
        super().seek(index)

    def tick(self, seconds: float) -> bool:
        """Lets time pass.

        The bot keeps a few frames ahead, so that the pauses fall as they do in a replay.
        """
        playhead, was_running, seq = self.playhead, self.playhead.running, self._table.seq
        for _move in range(_MOST_MOVES_A_TICK):
            is_ahead = len(playhead.frames) >= playhead.index + _FRAMES_AHEAD
            if self._has_failed or not self._table.turn or is_ahead or not self._let_bot_move():
                break
            if self._wants_the_end:
                playhead.skip()
        changed = super().tick(seconds) or seq != self._table.seq
        if was_running and self._is_thinking:
            playhead.running = True
        return changed

    def close(self) -> None:
        super().close()
        self._unsubscribe()

    def _let_bot_move(self) -> bool:
        self._has_failed, self._is_thinking = True, False  # which stands if anything raises
        if answer := self._move_if_ready():
            command, reason = answer
            if reason:
                self._reasons[self._table.seq + 1] = reason
            self._table.play(command)
        self._has_failed, self._is_thinking = False, answer is None
        return answer is not None

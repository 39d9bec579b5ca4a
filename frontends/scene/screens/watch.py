"""Watching a bot play: a replay whose frames are made as they are needed."""

from collections.abc import Callable

from engine.core.game import Command
from engine.core.table import Table
from engine.words.translation import _
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.replay import ReplayScreen

_FRAMES_AHEAD = 3


class WatchScreen(ReplayScreen):
    def __init__(
        self, navigator: GameNavigator, table: Table, move_if_ready: Callable[[], Command | None]
    ) -> None:
        super().__init__(navigator, table)
        self._move_if_ready = move_if_ready
        self._is_thinking = self._has_failed = False
        self.playhead.running = True
        self._unsubscribe = table.subscribe(self.playhead.append, missed=False)

    @property
    def title(self) -> str:
        bot = _("the bot {name}", name=self._header.seats.player.name)
        return f"{super().title} · {bot}"

    @property
    def position(self) -> str:
        is_waiting = self.playhead.at_end and self._is_thinking
        return _("The bot is thinking") if is_waiting else super().position

    def tick(self, seconds: float) -> bool:
        """The bot keeps a few frames ahead, so that the pauses fall as they do in a replay."""
        playhead, was_running = self.playhead, self.playhead.running
        while (
            not self._has_failed
            and self._table.turn
            and len(playhead.frames) < playhead.index + _FRAMES_AHEAD
        ):
            self._has_failed, self._is_thinking = True, False  # which stands if anything raises
            if move := self._move_if_ready():
                self._table.play(move)
            self._has_failed, self._is_thinking = False, move is None
            if self._is_thinking:
                break
        changed = super().tick(seconds)
        playhead.running |= was_running and self._is_thinking
        return changed

    def close(self) -> None:
        super().close()
        self._unsubscribe()

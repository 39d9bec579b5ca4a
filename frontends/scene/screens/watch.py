"""Watching a bot play: a replay whose frames are made as they are needed."""

import io
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import redirect_stderr
from functools import cache

from engine.core.game import Command
from engine.core.table import Table
from engine.store.logs.live_games import LiveGame
from frontends.scene.screens.replay import ReplayScreen
from frontends.scene.toolkit.screen import Navigator
from sims.taste import Taste, typical_wealth

_FRAMES_AHEAD = 3
_PATIENCE_SECONDS = 0.002


class WatchScreen(ReplayScreen):
    def __init__(self, navigator: Navigator, sitting: LiveGame, bot: Callable[[], Command]) -> None:
        super().__init__(navigator, sitting.table)
        self._bot: Callable[[], Command] | None = bot
        self._move: Future[Command] | None = None
        self.playhead.running = True
        navigator.last_game = sitting
        self._table.subscribe(self.playhead.append, missed=False)

    @property
    def title(self) -> str:
        return f"{super().title} · the bot {self.public.seats.player.name}"

    @property
    def position(self) -> str:
        return "The bot is thinking" if self.playhead.at_end and self._move else super().position

    def tick(self, seconds: float) -> bool:
        """The bot keeps a few frames ahead, so that the beats fall as they do in a replay."""
        playhead, was_running = self.playhead, self.playhead.running
        while (
            self._bot and self._table.turn and len(playhead.frames) < playhead.index + _FRAMES_AHEAD
        ):
            self._move = self._move or _ask(self._bot)
            if not wait([self._move], _PATIENCE_SECONDS).done:
                break
            move, bot, self._move, self._bot = self._move, self._bot, None, None
            self._table.play(move.result())  # if this raises, the bot is not asked again
            self._bot, self.finished = bot, self._table.turn is None
        changed = super().tick(seconds)
        playhead.running |= was_running and self._move is not None
        return changed

    def close(self) -> None:
        super().close()
        self._table.close()


def _ask(bot: Callable[[], Command]) -> "Future[Command]":
    """In a thread that nothing waits for, so that a bot that is slow or stuck can be quit."""
    move: Future[Command] = Future()

    def think() -> None:
        try:
            with redirect_stderr(
                io.StringIO()
            ):  # where its prints go, which would spoil the screen
                move.set_result(bot())
        except Exception as error:
            move.set_exception(error)

    threading.Thread(target=think, daemon=True).start()
    return move


def built_in_bot(spec: str, table: Table) -> Callable[[], Command]:
    """It may have a game to solve, so it is loaded only when it is first asked."""

    @cache
    def load() -> Callable[[], Command]:
        from sims.bots.named_bots import NamedBot
        from sims.bots.watching import bot_player

        taste = Taste(0, typical_wealth(table.header.rules.prizes))
        return bot_player(NamedBot(spec).load(table.setup, taste), spec, table)

    return lambda: load()()

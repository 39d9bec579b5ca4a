"""Watching a bot play: a replay whose frames are made as they are needed."""

from collections.abc import Callable

from engine.game import Command
from engine.store.sittings import Sitting
from frontends.scene.replay import ReplayScreen
from frontends.scene.screen import Navigator


class WatchScreen(ReplayScreen):
    def __init__(self, navigator: Navigator, sitting: Sitting, bot: Callable[[], Command]) -> None:
        super().__init__(navigator, sitting.table)
        self._table = sitting.table
        self._bot: Callable[[], Command] | None = bot
        self.playhead.running = True
        navigator.last_sitting = sitting
        self._table.subscribe(self.playhead.append, missed=False)

    @property
    def title(self) -> str:
        return f"{super().title} · the bot {self.billing.seats.player.name}"

    def tick(self, seconds: float) -> bool:
        """The bot keeps a few frames ahead, so that the beats fall as they do in a replay."""
        playhead = self.playhead
        while self._bot and self._table.turn and len(playhead.frames) < playhead.index + 3:
            bot, self._bot = self._bot, None  # one that fails is not asked again
            self._table.play(bot())
            self._bot, self.finished = bot, self._table.turn is None
            vars(self).pop("chapters", None)
        return super().tick(seconds)

    def close(self) -> None:
        super().close()
        self._table.close()

"""Keeping the room's screen on the game or the scoreboard that the show has reached."""

from pathlib import Path

from engine.hosting.show import LiveShow
from frontends.app.application import Application
from frontends.scene.hosting.audience import AudienceScreen
from frontends.scene.hosting.scoreboard import Scoreboard


class AudienceApplication(Application):
    """Nothing that is done in the window can end the show."""

    def __init__(self, show: LiveShow) -> None:
        super().__init__(animates=True)
        self.is_closed = False
        self._show, self._table = show, show.table
        self._game = AudienceScreen(self, show)
        self.screens = [self._game]
        self.tick(0)

    def quit(self) -> None:
        self.is_closed = True

    def open_file(self, path: Path) -> None:
        pass

    def tick(self, seconds: float) -> bool:
        show, before = self._show, self.screen
        if self._table is not show.table:
            self._game.close()
            self._table, self._game = show.table, AudienceScreen(self, show)
        if not show.scoreboard_is_up:
            self.screens = [self._game]
        elif before is self._game:
            self.screens = [Scoreboard(self, show)]
        return super().tick(seconds) or self.screen is not before

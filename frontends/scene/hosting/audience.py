"""The room's screen. It is told public events, and can pick a case and answer an offer."""

from engine.hosting.show import LiveShow
from frontends.app.preferences import Preferences
from frontends.scene.hosting.scoreboard import Scoreboard, grouped
from frontends.scene.screens.play import PlayScreen
from frontends.scene.toolkit.screen import Button, Navigator


class AudienceScreen(PlayScreen):
    def __init__(self, navigator: Navigator, show: LiveShow) -> None:
        super().__init__(navigator, show.sitting, lambda: None)
        self._show = show
        navigator.alert = None  # notices are for the host

    @property
    def footnote(self) -> str:
        fingerprint = f"Fingerprint of the layout: {grouped(self.public.fingerprint or '')}"
        proof = self._show.proof if self.playhead.at_end else None
        return f"{fingerprint}. Salt: {proof.partition(':')[0]}" if proof else fingerprint

    def shortcuts(self) -> list[Button]:
        return []

    def after_the_end(self) -> list[Button]:
        return []

    def close(self) -> None:
        pass  # the table is the host's


class AudienceNavigator(Navigator):
    """Follows the show from game to game. Nothing that is done in the window can end the show."""

    def __init__(self, show: LiveShow, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.is_closed = False
        self._show = show
        self._game = show.sitting, AudienceScreen(self, show)
        self.screens = [self._game[1]]
        self.tick(0)

    def quit(self) -> None:
        self.is_closed = True

    def tick(self, seconds: float) -> bool:
        show, before = self._show, self.screen
        if self._game[0] is not show.sitting:
            self._game = show.sitting, AudienceScreen(self, show)
        if not show.scoreboard_is_up:
            self.screens = [self._game[1]]
        elif not isinstance(before, Scoreboard):
            self.screens = [Scoreboard(self, show)]
        return super().tick(seconds) or self.screen is not before

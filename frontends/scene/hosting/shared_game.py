"""A game that the console and the room's screen both show."""

from engine.hosting.show import LiveShow
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.play import PlayScreen


class SharedGameScreen(PlayScreen):
    """A dialog that is put away on one screen goes from the other too."""

    def __init__(self, navigator: GameNavigator, show: LiveShow) -> None:
        super().__init__(navigator, show.table)
        self._show = show

    def dismiss_dialog(self) -> None:
        super().dismiss_dialog()
        self._show.dismissed_seq = self._dismissed_seq

    def tick(self, seconds: float) -> bool:
        before, self._dismissed_seq = self._dismissed_seq, self._show.dismissed_seq
        return super().tick(seconds) or before != self._dismissed_seq

"""The room's screen. It is told public events, and can pick a case and answer an offer."""

from collections.abc import Callable

from engine.hosting.show import LiveShow
from engine.words.text import in_groups
from engine.words.translation import _
from frontends.scene.hosting.shared_game import SharedGameScreen
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.screen import Button


class AudienceScreen(SharedGameScreen):
    def __init__(
        self, navigator: GameNavigator, show: LiveShow, host_keys: Callable[[], list[Button]]
    ) -> None:
        super().__init__(navigator, show)
        self.shows_mean, self._host_keys = show.plan.shows_mean, host_keys

    @property
    def footnote(self) -> str:
        digits = in_groups(self._header.fingerprint or "")
        fingerprint = _("Fingerprint of the layout: {digits}", digits=digits)
        if self._table.turn or not self.playhead.at_end:
            return fingerprint
        return _(
            "{fingerprint}. Salt: {salt}", fingerprint=fingerprint, salt=self._table.header.salt
        )

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def taken_keys(self) -> list[str | None]:
        return [*"uroy"] if self._show.plan.one_screen else []

    def after_the_end(self) -> list[Button]:
        return []

"""The room's screen. It is told public events, and can pick a case and answer an offer."""

from collections.abc import Callable, Collection

from engine.hosting.live_show import RoomSeat
from engine.words.text import in_groups
from engine.words.translation import _
from frontends.scene.hosting.shared_game import SharedGameScreen
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.screen import Button


class AudienceScreen(SharedGameScreen):
    def __init__(
        self,
        navigator: GameNavigator,
        seat: RoomSeat,
        host_keys: Callable[[], list[Button]],
        reserved_keys: Collection[str],
    ) -> None:
        super().__init__(navigator, seat)
        self.shows_mean = seat.view.mean_with_offers
        self._host_keys, self._reserved_keys = host_keys, reserved_keys

    @property
    def footnote(self) -> str:
        if not self._seat.view.shows_fingerprint:
            return ""
        digits = in_groups(self._header.fingerprint or "")
        fingerprint = _("Fingerprint of the layout: {digits}", digits=digits)
        salt = self._seat.view.salt
        if salt is None or not self.playhead.at_end:
            return fingerprint
        return _("{fingerprint}. Salt: {salt}", fingerprint=fingerprint, salt=salt)

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def taken_keys(self) -> list[str | None]:
        return list(self._reserved_keys)

    def after_the_end(self) -> list[Button]:
        return []

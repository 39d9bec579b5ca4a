"""The room's screen. It is told public events, and can pick a case and answer an offer."""

from engine.words.text import in_groups
from engine.words.translation import _
from frontends.scene.hosting.shared_game import SharedGameScreen
from frontends.scene.toolkit.screen import Button


class AudienceScreen(SharedGameScreen):
    shows_mean = False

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
        return []

    def after_the_end(self) -> list[Button]:
        return []

"""Handing a seat to a new phone, on a screen that the whole room can read."""

from collections.abc import Callable

from engine.show.state import Person
from engine.words.translation import _
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.show.host import Host
from frontends.show.room_screens.lobby import Instructions, Lobby


class Handover(Lobby):
    """The code is made only when the right phone is ready for it, so that nobody is quicker."""

    def __init__(
        self, navigator: Navigator, host: Host, person: Person, new_code: Callable[[], str]
    ) -> None:
        super().__init__(navigator, host, list, lambda name: None)
        self._host, self._person, self._new_code, self._code = host, person, new_code, ""

    @property
    def instructions(self) -> Instructions:
        heading = _("A new phone for {name}", name=self._person.name)
        if self._code:
            return Instructions(heading, [_("Type this code now. It works once.")], self._code)
        steps = [
            _('On the new phone, scan the QR code and tap "The host has given me a code".'),
            _("Press Enter only when that phone is ready, as everybody will see the code."),
        ]
        return Instructions(heading, steps)

    @property
    def status(self) -> str:
        return ""

    def buttons(self) -> list[Button]:
        return []

    def shortcuts(self) -> list[Button]:
        back = Button("back", _("Back"), self.navigator.back, "escape")
        if self._code:
            return [back]
        return [Button("code", _("Show the code"), self._show_code, "enter"), back]

    def press(self, key: str) -> None:
        self.click(self.hotkey(key))

    def tick(self, seconds: float) -> bool:
        if self._code and not self._host.show.people[self._person.number].claim_hash:
            self.navigator.home()
            return True
        return super().tick(seconds)

    def _show_code(self) -> None:
        self._code = self._new_code()

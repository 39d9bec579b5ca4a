"""What to try if nobody can join, and moving the show to another address."""

from functools import partial

from engine.errors import BadRequest
from engine.words.translation import _
from frontends.screens.toolkit.menu import numbered
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.show.commands.row import Reply
from frontends.show.host import Host, Server
from frontends.show.room_screens.lobby import join_address, things_to_try


def _server_of(host: Host) -> Server:
    if host.server is None:
        raise BadRequest(_("This show is not played on phones."))
    return host.server


def change_address(host: Host, text: str) -> Reply:
    if text:
        _server_of(host).move_to(text.strip())
        host.update()
        return Reply(_("Join at {address}", address=join_address(host.room)))
    advice = Section(_("Nobody can join?"), tuple(("", one) for one in things_to_try(host.room)))
    rows = tuple(_server_of(host).addresses().items())
    others = Section(_('To use another, type "address" and one of these'), rows)
    return Reply(sections=(advice, others) if rows else (advice,))


class AddressPage(Page):
    """The advice, with a key for each address that the show can move to."""

    def __init__(self, host: Host, navigator: Navigator) -> None:
        addresses = _server_of(host).addresses()
        sections = [Section("", tuple(("•", one) for one in things_to_try(host.room)))]
        if addresses:
            sections.append(Section(_("This computer's addresses"), tuple(addresses.items())))
        super().__init__(navigator, _("Nobody can join?"), tuple(sections))
        self._host, self._addresses = host, addresses

    def shortcuts(self) -> list[Button]:
        entries = (
            (_("Use {address}", address=one), "", partial(self._choose, one))
            for one in self._addresses
        )
        return [*numbered(entries), *super().shortcuts()]

    def _choose(self, address: str) -> None:
        change_address(self._host, address)
        self.navigator.back()

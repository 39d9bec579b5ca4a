"""What to try if nobody can join, and moving the show to another address."""

from functools import partial

from engine.errors import BadRequest
from engine.words.translation import _
from frontends.screens.toolkit.menu import Menu, Preview, numbered
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.screen import Navigator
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


def address_menu(host: Host, navigator: Navigator) -> Menu:
    def choose(address: str) -> None:
        change_address(host, address)
        navigator.back()

    items = numbered(
        (_("Use {address}", address=address), adapter, partial(choose, address))
        for address, adapter in _server_of(host).addresses().items()
    )
    advice = Preview((), " ".join(things_to_try(host.room)))
    return Menu(navigator, _("Nobody can join?"), lambda: items, preview=lambda: advice)

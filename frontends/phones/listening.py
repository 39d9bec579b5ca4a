"""Opening the socket that phones connect to."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import AddressValueError, IPv4Address

from engine.errors import BadRequest
from engine.store.files import cause_of
from engine.words.text import quoted
from engine.words.translation import _

USUAL_PORT, ALL_ADDRESSES = 8420, "0.0.0.0"
_PORTS_TO_TRY, _BACKLOG, _OPEN_FILES = 20, 512, 2048


def checked_address(text: str) -> str:
    """Raises `BadRequest` unless this computer can listen there."""
    try:
        address = str(IPv4Address("127.0.0.1" if text.lower() == "localhost" else text))
    except AddressValueError:
        cause = _("{text} is not an address such as 192.168.1.20.", text=quoted(text))
        raise BadRequest(cause) from None
    if not is_own(address):
        raise BadRequest(_("This computer does not have the address {address}.", address=address))
    return address


def is_own(address: str) -> bool:
    with socket.socket() as trial:
        try:
            trial.bind((address, 0))
        except OSError:
            return False
    return True


def listen(address: str, port: int) -> socket.socket:
    """On that port, or else on the next one that is free."""
    _allow_many_sockets()
    try:
        for wanted in range(port, min(port + _PORTS_TO_TRY, 2**16)):
            try:
                return socket.create_server((address, wanted), backlog=_BACKLOG)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
        return socket.create_server((address, 0), backlog=_BACKLOG)
    except OSError as error:
        cause = _(
            "Phones cannot connect at {address}: {cause}", address=address, cause=cause_of(error)
        )
        raise BadRequest(cause) from None


def _allow_many_sockets() -> None:
    """macOS allows 256 open files at first, and each phone takes two."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))

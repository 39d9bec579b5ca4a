"""Opening the socket that phones connect to."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import AddressValueError, IPv4Address
from typing import Any

from engine.errors import BadRequest
from engine.store.files import cause_of
from engine.words.text import quoted
from engine.words.translation import _

ALL_ADDRESSES = "0.0.0.0"
_PORTS_TO_TRY, _BACKLOG, _OPEN_FILES = 20, 512, 2048
_SECONDS_AFTER_A_FAILURE, _MILLISECONDS_FOR_A_SILENT_PHONE = 0.05, 15_000


def checked_address(text: str) -> str:
    """The address as text. Raises `BadRequest` unless this computer can listen there."""
    try:
        address = str(IPv4Address("127.0.0.1" if text.lower() == "localhost" else text))
    except AddressValueError:
        cause = _("{text} is not an address such as 192.168.1.20.", text=quoted(text))
        raise BadRequest(cause) from None
    if not _is_own(address):
        raise BadRequest(
            _(
                "This computer does not have the address {address}. Join that network, or give "
                "another with --bind.",
                address=address,
            )
        )
    return address


def _is_own(address: str) -> bool:
    with socket.socket() as trial:
        try:
            trial.bind((address, 0))
        except OSError:
            return False
    return True


def listen(address: str, port: int) -> socket.socket:
    """Opens a socket on that port, or else on the next one that is free."""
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


async def accept_forever(listener: socket.socket, serve: Callable[[], asyncio.Protocol]) -> None:
    """Accepts connections until it is cancelled, and then closes the socket.

    On Windows, asyncio's own server closes the socket for good when one accept fails
    (cpython#93821), as it does if a phone drops at that moment.
    """
    loop, starting = asyncio.get_running_loop(), set[asyncio.Future[Any]]()
    with listener:
        listener.setblocking(False)
        while True:
            try:
                connection, _phone = await loop.sock_accept(listener)
            except OSError as error:
                loop.call_exception_handler({"message": "", "exception": error})
                await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
                continue
            _give_up_on_silence(connection)
            starting.add(
                task := asyncio.ensure_future(loop.connect_accepted_socket(serve, connection))
            )
            task.add_done_callback(starting.discard)


def _give_up_on_silence(connection: socket.socket) -> None:
    """Drops a silent phone sooner than Linux would, which waits for a quarter of an hour."""
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, option, _MILLISECONDS_FOR_A_SILENT_PHONE)


def _allow_many_sockets() -> None:
    """Raises the limit on open files. macOS allows 256 at first, and each phone takes two."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))

"""A bad network between a phone and a show: a TCP relay on loopback."""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.support.phones import LOOPBACK


@dataclass
class _Link:
    phone: socket.socket
    show: socket.socket
    is_silent: bool = False
    loses_reply: bool = False


class Relay:
    """Its settings may be changed at any time."""

    def __init__(self, room):
        self.room = room
        self.delay = 0.0
        """The seconds for which each piece is held, in each direction."""
        self.drops_replies_to = None
        """The show gets a request that has these bytes, and then the connection is closed."""
        self.swallows = None
        """A request that has these bytes gets nowhere, and the phone is told nothing."""
        self.losses = 0
        """How often one of those two has happened."""
        self._links = []
        self._listener = socket.create_server((LOOPBACK, 0))
        self._accepting = threading.Thread(target=self._accept)

    def __enter__(self):
        self._accepting.start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._accepting.join()
        self.drop()

    @property
    def address(self):
        port = self._listener.getsockname()[1]
        return f"http://{LOOPBACK}:{port}{urlsplit(self.room.address).path}"

    def drop(self):
        """Closes the connections that are open."""
        for link in list(self._links):
            _hang_up(link.phone, link.show)

    def black_hole(self):
        """The connections that are open carry nothing more, and neither end is told."""
        for link in list(self._links):
            link.is_silent = True

    def _accept(self):
        with suppress(OSError):
            while True:
                self._link(self._listener.accept()[0])

    def _link(self, phone):
        try:
            show = socket.create_connection((LOOPBACK, urlsplit(self.room.address).port))
        except OSError:
            _hang_up(phone)
            return
        self._links.append(link := _Link(phone, show))
        for ends in (phone, show), (show, phone):
            threading.Thread(target=self._carry, args=(link, *ends), daemon=True).start()

    def _carry(self, link, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source is link.phone:
                    self._read_request(link, data)
                elif link.loses_reply:
                    self.losses += 1
                    break
                time.sleep(self.delay)
                if not link.is_silent:
                    target.sendall(data)
        if not link.is_silent:
            _hang_up(source, target)

    def _read_request(self, link, data):
        swallows, drops_replies_to = self.swallows, self.drops_replies_to
        if swallows and swallows in data:
            link.is_silent = True
            self.losses += 1
        if drops_replies_to and drops_replies_to in data:
            link.loses_reply = True


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()

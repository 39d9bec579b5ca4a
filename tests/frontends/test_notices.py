"""A notice on the host's screen goes once it has stopped being true."""

from types import SimpleNamespace

from engine.show.commands import ToggleOpenSeats
from frontends.show.host import Watcher
from tests.support.hosting import host_of
from tests.support.phones import Room


def test_advice_to_open_the_seats_goes_when_they_are_opened():
    room = Room("Ana").start()
    host = host_of(room.runner)
    host.server = SimpleNamespace(notices=["Press T."])
    watcher = Watcher(host)
    for _frame in range(2):
        watcher.update(0.1, print)
    assert watcher.notice == "Press T."
    room.host(ToggleOpenSeats())
    watcher.update(0.1, print)
    assert watcher.notice == ""

"""The server's life: its thread, its address, and the work that it does between requests."""

import asyncio
import logging
import socket
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Lock, Thread
from typing import Any, Self

from aiohttp import web

from engine.core.game import Seat
from engine.errors import BadRequest, DealhouseError
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner
from engine.show.commands import SetAddress
from engine.show.events import Address, Answered, Joined, PhoneChanged
from engine.show.history import Move
from engine.words.translation import _
from frontends.phones import limits
from frontends.phones.addressing import best_address, fixed_address
from frontends.phones.grades import Grades
from frontends.phones.listening import (
    ALL_ADDRESSES,
    accept_forever,
    checked_address,
    listen,
)
from frontends.phones.presence import Presence
from frontends.phones.routes import Routes
from frontends.phones.sessions import PhoneSessions
from frontends.phones.streams import Streams
from frontends.services.addresses import USUAL_PORT, Adapter, own_addresses
from frontends.show.room_screens.lobby import join_address

_SECONDS_BETWEEN_CHECKS, _SECONDS_BETWEEN_ADDRESS_CHECKS = 0.05, 2.0


class PhoneServer:
    """The server for one show.

    It listens as soon as it is made, and if it can, where it last did.
    """

    def __init__(
        self,
        runner: Runner,
        pacer: Pacer,
        bind: str | None = None,
        port: int | None = None,
        find_addresses: Callable[[], Mapping[str, Adapter]] = own_addresses,
    ) -> None:
        self.notices: list[str] = []
        """What the host should be told, in order. It only ever grows."""
        self._runner, self._pacer, self._grades = runner, pacer, Grades()
        self._find_addresses, self._has_network = find_addresses, True
        fixed = fixed_address(runner.snapshot.state, bind)
        self._fixed = fixed and checked_address(fixed)
        first = self._first_socket(port)
        self._presence = Presence(runner.snapshot.state)
        pacer.is_connected = self._presence.is_connected
        pacer.is_room_back = self._presence.is_room_back
        self._streams, self._loop = Streams(self._presence), asyncio.new_event_loop()
        self._loop.set_exception_handler(self._tell_of_error)
        self._accepting: asyncio.Task[None] | None = None
        self._moving, self._is_stopping = Lock(), Event()
        self._loop_thread = _start_thread(self._loop.run_forever)
        self._run(self._start())
        runner.subscribe(self._hear)
        self._serve_on(first)
        self._address_thread = _start_thread(self._follow_network)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_stopping.set()
        self._address_thread.join()
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._loop_thread.join()
        self._loop.close()

    def addresses(self) -> dict[str, str]:
        if self._fixed:
            return {}
        return {address: adapter.name for address, adapter in self._find_addresses().items()}

    def move_to(self, address: str) -> None:
        if self._fixed:
            cause = _(
                "This show was told to use only {address}. To use another, quit, and resume it "
                "with --bind."
            )
            raise BadRequest(cause.format(address=self._fixed))
        self._move(checked_address(address), is_chosen=True)

    def check_address(self) -> None:
        """Moves to another address if this one has gone, or if it only stood in for a real one."""
        show, own = self._runner.snapshot.state, self._find_addresses()
        assert show.address is not None
        best = best_address(show, own)
        if show.address.listening == ALL_ADDRESSES:
            self._announce(show.address.listening, show.address.port)
        elif not self._fixed and best not in (None, show.address.listening):
            self._move(str(best))
        had_network, self._has_network = self._has_network, bool(best or self._fixed)
        if had_network and not self._has_network:
            self.notices.append(_("This computer is on no network. Join the Wi-Fi."))

    def _first_socket(self, port: int | None) -> socket.socket:
        show, own = self._runner.snapshot.state, self._find_addresses()
        assert show.plan.phones is not None
        if port is None:
            port = show.address.port if show.address else show.plan.phones.port
        address = self._fixed or best_address(show, own) or next(iter(own))
        return listen(address, USUAL_PORT if port is None else port)

    def _move(self, address: str, *, is_chosen: bool = False) -> None:
        """Moves to another address. The old socket is closed only once the new one is open."""
        with self._moving:
            now = self._runner.snapshot.state.address
            assert now is not None
            if address == now.listening:
                self._announce(address, now.port, is_chosen)
            else:
                self._serve_on(listen(address, now.port), is_chosen)

    def _serve_on(self, opened: socket.socket, is_chosen: bool = False) -> None:
        self._run(self._accept_on(opened))
        listening, port = opened.getsockname()
        self._announce(listening, port, is_chosen)

    def _announce(self, listening: str, port: int, is_chosen: bool = False) -> None:
        show, shown = self._runner.snapshot.state, listening
        if listening == ALL_ADDRESSES:
            own, last = self._find_addresses(), show.address and show.address.shown
            shown = best_address(show, own) or last or next(iter(own))
        is_chosen |= any(one.is_chosen and one.shown == shown for one in show.addresses)
        address, before = (
            Address(listening, shown, port, bool(self._fixed), is_chosen),
            show.address,
        )
        if address != before:
            self._runner.submit(Seat.HOST, SetAddress(address))
        if before and (before.shown, before.port) != (shown, port):
            link = join_address(self._runner.snapshot.room)
            self.notices.append(_("The show has a new address, {address}.", address=link))
            if show.present:
                how = _('To let everybody take their seat again, press T, or type "seats".')
                self.notices.append(how)

    def _follow_network(self) -> None:
        while not self._is_stopping.wait(_SECONDS_BETWEEN_ADDRESS_CHECKS):
            with suppress(DealhouseError, OSError):  # an address can go again as it is being used
                self.check_address()

    def _tell_of_error(self, _loop: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        """Tells the host of an error in the event loop, unless a phone only dropped out."""
        error = details.get("exception")
        if isinstance(error, ConnectionError) or getattr(error, "winerror", None) == 64:
            return
        cause = repr(error) if error else details["message"]
        notice = _("The server for phones had an error, but goes on: {cause}", cause=cause)
        if notice not in self.notices:
            self.notices.append(notice)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _hear(self, moves: Sequence[Move]) -> None:
        events = [event for move in moves for event in move.events]
        for event in events:
            if isinstance(event, PhoneChanged) and event.token_hash:
                name = self._runner.snapshot.state.people[event.person].name
                self.notices.append(_("A new phone has taken the seat of {name}.", name=name))
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake_phones, events)

    def _wake_phones(self, events: Sequence[object]) -> None:
        """Sends new states to the phones.

        An answer or an arrival is news only to that person's own.
        """
        private = [event for event in events if isinstance(event, Answered | Joined)]
        if len(private) < len(events):
            self._streams.wake()
        for event in private:
            self._streams.wake(event.person)

    async def _start(self) -> None:
        sessions = PhoneSessions(self._runner, self._pacer, self._grades, self._presence)
        routes = Routes(self._runner, sessions, self._streams)
        # Its complaints about what is not HTTP would be printed over the host's console.
        silent = logging.getLogger("dealhouse.http")
        silent.disabled = True
        self._app = web.AppRunner(
            routes.application(),
            access_log=None,
            logger=silent,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=limits.SECONDS_FOR_AN_IDLE_CONNECTION,
            auto_decompress=False,
        )
        await self._app.setup()
        assert self._app.server is not None
        self._http = self._app.server
        routes.is_crowded = lambda: len(self._http.connections) > limits.MOST_CONNECTIONS
        self._watching = asyncio.create_task(self._watch_seats_and_grades(sessions))

    async def _accept_on(self, opened: socket.socket) -> None:
        await self._stop_accepting()
        self._streams.drop_all()  # those at an address that has gone would still look alive
        self._accepting = asyncio.create_task(accept_forever(opened, self._http))

    async def _stop_accepting(self) -> None:
        if self._accepting:
            self._accepting.cancel()
            await asyncio.wait([self._accepting])

    async def _stop(self) -> None:
        self._watching.cancel()
        self._grades.stop()
        await self._stop_accepting()
        await self._streams.close()
        await self._app.cleanup()
        await self._loop.shutdown_default_executor()

    async def _watch_seats_and_grades(self, sessions: PhoneSessions) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            sessions.close_seats_in_use()
            for person in self._grades.update():
                self._streams.wake(person)


def _start_thread(work: Callable[[], None]) -> Thread:
    """Starts a thread in the host's language."""
    thread = Thread(target=copy_context().run, args=(work,), daemon=True)
    thread.start()
    return thread

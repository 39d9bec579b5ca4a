"""The server's life: its thread, its address, and the work that it does between requests."""

import asyncio
import logging
import socket
from collections.abc import Coroutine, Sequence
from contextvars import copy_context
from threading import Thread
from typing import Any, Self

from aiohttp import web

from engine.core.game import Seat
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner
from engine.show.commands import SetAddress
from engine.show.events import Address, Answered, Joined
from engine.show.history import Move
from engine.words.translation import _
from frontends.app.addresses import own_addresses
from frontends.phones import limits
from frontends.phones.grades import Grades
from frontends.phones.listening import ALL_ADDRESSES, USUAL_PORT, checked_address, is_own, listen
from frontends.phones.presence import Presence
from frontends.phones.routes import Routes
from frontends.phones.sessions import PhoneSessions
from frontends.phones.streams import Streams

_SECONDS_BETWEEN_CHECKS = 0.05


class PhoneServer:
    """It listens from when it is made, and if it can, where it last did."""

    def __init__(self, runner: Runner, pacer: Pacer) -> None:
        self.notice = ""
        """What the host should be told about the address."""
        self._runner, self._pacer, self._grades = runner, pacer, Grades()
        self._presence = Presence(runner.snapshot.state)
        pacer.is_connected, pacer.is_room_back = (
            self._presence.is_connected,
            self._presence.is_room_back,
        )
        self._streams, self._loop = Streams(self._presence), asyncio.new_event_loop()
        self._listener: asyncio.Server | None = None
        first = self._first_socket()
        self._thread = Thread(
            target=copy_context().run, args=(self._loop.run_forever,), daemon=True
        )
        self._thread.start()
        self._run(self._start())
        runner.subscribe(self._hear)
        self._serve_on(first)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def addresses(self) -> dict[str, str]:
        return own_addresses()

    def move_to(self, address: str) -> None:
        address, present = checked_address(address), self._runner.snapshot.state.address
        self._run(self._stop_listening())
        self._serve_on(listen(address, present.port if present else USUAL_PORT))

    def _first_socket(self) -> socket.socket:
        last, asked = self._runner.snapshot.state.address, self._runner.plan.phones
        assert asked is not None
        address, port = (last.listening, last.port) if last else (asked.bind, asked.port)
        if address is None or not is_own(address):
            address = next(iter(own_addresses()))
        opened = listen(address, USUAL_PORT if port is None else port)
        if last and opened.getsockname() != (last.listening, last.port):
            self.notice = _(
                "The show has a new address, as the old one cannot be used. Phones must scan "
                "the new QR code."
            )
        return opened

    def _serve_on(self, opened: socket.socket) -> None:
        listening, port = opened.getsockname()
        shown = next(iter(own_addresses())) if listening == ALL_ADDRESSES else listening
        if (address := Address(listening, shown, port)) != self._runner.snapshot.state.address:
            self._runner.submit(Seat.HOST, SetAddress(address))
        self._run(self._listen(opened))

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _hear(self, moves: Sequence[Move]) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake_phones, moves)

    def _wake_phones(self, moves: Sequence[Move]) -> None:
        """No phone is told of another's answer or arrival, so those wake nobody else."""
        events = [event for move in moves for event in move.events]
        private = [event for event in events if isinstance(event, Answered | Joined)]
        if len(private) < len(events):
            self._streams.wake()
        for event in private:
            self._streams.wake(event.person)

    async def _start(self) -> None:
        sessions = PhoneSessions(self._runner, self._pacer, self._grades)
        routes = Routes(self._runner, sessions, self._streams, self._presence)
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
        self._checks = asyncio.create_task(self._hand_out_grades())

    async def _listen(self, opened: socket.socket) -> None:
        self._listener = await self._loop.create_server(self._http, sock=opened, backlog=512)

    async def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()

    async def _stop(self) -> None:
        self._checks.cancel()
        self._grades.stop()
        await self._stop_listening()
        await self._streams.close()
        await self._app.cleanup()
        await self._loop.shutdown_default_executor()

    async def _hand_out_grades(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            for person in self._grades.update():
                self._streams.wake(person)

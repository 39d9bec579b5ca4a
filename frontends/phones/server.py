"""The server's life: its thread, its address, and the work that it does between requests."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import copy_context
from threading import Thread
from typing import Any, Self

from aiohttp import web

from engine.core.game import Seat
from engine.core.moves import Move
from engine.errors import DealhouseError
from engine.hosting.live_show import LiveShow
from engine.show.crowd import Address
from engine.show.phones.commands import Answer, Join, SetAddress
from engine.words.translation import _
from frontends.app.addresses import own_addresses
from frontends.phones import limits
from frontends.phones.grades import Grades
from frontends.phones.listening import ALL_ADDRESSES, USUAL_PORT, checked_address, is_own, listen
from frontends.phones.routes import Routes
from frontends.phones.seats import Seats
from frontends.phones.streams import Streams
from frontends.phones.timer import Timer

_SECONDS_BETWEEN_CHECKS = 0.05
_SWITCH_SECONDS = 0.0005
"""How long this thread may keep the window's waiting, which it does several times in a frame."""


class PhoneServer:
    """It listens from when it is made, and if it can, where it last did."""

    def __init__(self, show: LiveShow) -> None:
        self.waits_for_host = True
        self.notice = ""
        """What the host should be told about the address."""
        self._show, self._timer, self._grades = show, Timer(show), Grades()
        self._streams, self._loop = Streams(), asyncio.new_event_loop()
        self._listener: asyncio.Server | None = None
        first = self._first_socket()
        self._usual_switch_seconds = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # a collection that looks at all that was imported takes several frames
        self._thread = Thread(
            target=copy_context().run, args=(self._loop.run_forever,), daemon=True
        )
        self._thread.start()
        self._run(self._start())
        show.subscribe(self._hear)
        self._serve_on(first)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        sys.setswitchinterval(self._usual_switch_seconds)
        gc.unfreeze()

    def seconds_left(self) -> int | None:
        return self._timer.seconds_left()

    def addresses(self) -> dict[str, str]:
        return own_addresses()

    def move_to(self, address: str) -> None:
        address, present = checked_address(address), self._show.state.crowd.address
        self._run(self._stop_listening())
        self._serve_on(listen(address, present.port if present else USUAL_PORT))

    def _first_socket(self) -> socket.socket:
        last, asked = self._show.state.crowd.address, self._show.plan.phones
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
        if (address := Address(listening, shown, port)) != self._show.state.crowd.address:
            self._show.play(Seat.HOST, SetAddress(address))
        self._run(self._listen(opened))

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _hear(self, move: Move) -> None:
        """No phone is told of another's answer or arrival, so those wake nobody else."""
        if isinstance(move.command, Join) or self._loop.is_closed():
            return
        person = move.command.person if isinstance(move.command, Answer) else None
        self._loop.call_soon_threadsafe(self._streams.wake, person)

    async def _start(self) -> None:
        routes = Routes(self._show, Seats(self._show, self._timer, self._grades), self._streams)
        # Its complaints about what is not HTTP would be printed over the host's console.
        silent = logging.getLogger("dealhouse.http")
        silent.disabled = True
        self._runner = web.AppRunner(
            routes.application(),
            access_log=None,
            logger=silent,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=limits.SECONDS_FOR_AN_IDLE_CONNECTION,
            auto_decompress=False,
        )
        await self._runner.setup()
        assert self._runner.server is not None
        self._http = self._runner.server
        routes.is_crowded = lambda: len(self._http.connections) > limits.MOST_CONNECTIONS
        self._checks = asyncio.create_task(self._keep_checking())

    async def _listen(self, opened: socket.socket) -> None:
        self._listener = await self._loop.create_server(self._http, sock=opened, backlog=512)

    async def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()

    async def _stop(self) -> None:
        self._checks.cancel()
        self._grades.stop()
        await self._stop_listening()
        await self._runner.cleanup()
        await self._loop.shutdown_default_executor()

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            with suppress(DealhouseError):  # the disk is full, say, and the next check tries again
                self._timer.act_if_due(waits=self.waits_for_host)
            if self._grades.follow():
                self._streams.wake()

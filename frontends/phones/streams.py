"""Telling each phone its state, as server-sent events."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from frontends.phones.limits import STREAMS_PER_PERSON
from frontends.phones.presence import Presence
from frontends.phones.sessions import SeatLost
from frontends.show.phone.types import State

_SECONDS_TO_CLOSE, _SECONDS_BETWEEN_SIGNS_OF_LIFE = 2, 3
_CLOCKS = dict.fromkeys(("seconds_left", "news_in", "starts_in"))
"""A phone counts these down by itself, so a state is not sent again for them."""


class Streams:
    """The open streams. Each sends only the latest state, so nothing piles up for a slow phone."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._news: dict[int, list[asyncio.Event]] = defaultdict(list)
        self._is_closing = False

    def wake(self, person: int | None = None) -> None:
        """Sends the latest state on one person's streams, or on everybody's."""
        for events in self._news.values() if person is None else [self._news[person]]:
            for news in events:
                news.set()

    def drop_all(self) -> None:
        """Cuts every stream. A phone that can still reach the server then opens a new one."""
        self.wake()
        for events in self._news.values():
            events.clear()

    async def close(self) -> None:
        """Ends every stream once it has sent the last state, which a phone then keeps on show."""
        self._is_closing = True
        self.wake()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_CLOSE):
                while any(self._news.values()):
                    await asyncio.sleep(0.01)

    async def serve(
        self, response: web.StreamResponse, person: int, state: Callable[[], State]
    ) -> None:
        own, news = self._news[person], asyncio.Event()
        own.append(news)
        if len(own) > STREAMS_PER_PERSON:  # the oldest is most likely that of a page that has gone
            own.pop(0).set()
        sent = None
        try:
            with self._presence.streaming(person), suppress(SeatLost, ConnectionError):
                while news in own:
                    news.clear()
                    now = state()
                    if (latest := {**now, **_CLOCKS}) != sent:
                        sent = latest
                        await response.write(f"data: {json.dumps(now)}\n\n".encode())
                    if self._is_closing and not news.is_set():
                        break
                    await _keep_alive_until(news, response)
        finally:
            if news in own:
                own.remove(news)


async def _keep_alive_until(news: asyncio.Event, response: web.StreamResponse) -> None:
    """Sends a comment now and then, so that a phone can tell a quiet stream from a dead one."""
    while not news.is_set():
        try:
            async with asyncio.timeout(_SECONDS_BETWEEN_SIGNS_OF_LIFE):
                await news.wait()
        except TimeoutError:
            await response.write(b":\n\n")

"""Telling each phone its state, as server-sent events."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web

from frontends.phones.limits import STREAMS_PER_PERSON
from frontends.phones.seats import SeatLost


class Streams:
    """Each stream sends only the latest state, so a slow phone piles nothing up."""

    def __init__(self) -> None:
        self._news: dict[int, list[asyncio.Event]] = defaultdict(list)

    def wake(self, person: int | None = None) -> None:
        """One person's streams, or everybody's."""
        for events in self._news.values() if person is None else [self._news[person]]:
            for news in events:
                news.set()

    async def serve(
        self, response: web.StreamResponse, person: int, state: Callable[[], dict[str, Any]]
    ) -> None:
        own, news = self._news[person], asyncio.Event()
        own.append(news)
        if len(own) > STREAMS_PER_PERSON:  # the oldest is most likely that of a page that has gone
            own.pop(0).set()
        sent = None
        try:
            with suppress(SeatLost, ConnectionError):
                while news in own:
                    news.clear()
                    now = state()
                    if (latest := now | {"seconds_left": None}) != sent:
                        sent = latest
                        await response.write(f"data: {json.dumps(now)}\n\n".encode())
                    await news.wait()
        finally:
            if news in own:
                own.remove(news)

"""The routes that a phone uses, and the refusals. None of the host's commands is among them."""

import asyncio
import json
import logging
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler
from babel import Locale, UnknownLocaleError, negotiate_locale
from babel.numbers import get_decimal_symbol

from engine.errors import BadFile, BadRequest, IllegalMove, StaleMove
from engine.hosting.runner import Runner
from engine.show.people import free_names
from engine.words import catalogues, language
from engine.words.translation import _
from frontends.phones.limits import LONGEST_REQUEST, SECONDS_FOR_A_REQUEST, RateLimits
from frontends.phones.page import page_response
from frontends.phones.presence import Presence
from frontends.phones.sessions import PhoneSessions, SeatLost, TooManyChanges
from frontends.phones.streams import Streams

_COOKIE, _COOKIE_SECONDS = "dealhouse", 30 * 24 * 3600
_STATUSES: dict[type, int] = {StaleMove: 409, SeatLost: 401, TooManyChanges: 429}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Routes:
    def __init__(
        self, runner: Runner, sessions: PhoneSessions, streams: Streams, presence: Presence
    ) -> None:
        assert runner.plan.phones is not None
        self._runner, self._sessions, self._streams = runner, sessions, streams
        self._code, self._limits = runner.plan.phones.code, RateLimits()
        self._presence = presence
        self._hosts_language = language.current().code
        self.is_crowded: Callable[[], bool] = lambda: False
        """Whether there are more connections than the limit."""

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            with language.in_language(
                _language_of(request.headers.get("Accept-Language", "")[:200], self._hosts_language)
            ):
                return await self._guarded(request, handler)

        async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)

        app = web.Application(middlewares=[guard], client_max_size=LONGEST_REQUEST + 1)
        app.on_response_prepare.append(add_headers)
        code = "/{code:[^/.]+}"
        app.router.add_get("/", self._ask_for_code)
        app.router.add_get(code, self._page)
        app.router.add_get(code + "/", self._page)
        app.router.add_post(code + "/join", self._join)
        app.router.add_get(code + "/state", self._state)
        app.router.add_get(code + "/events", self._events, allow_head=False)
        app.router.add_get(code + "/picture/{name}", self._picture)
        app.router.add_post(code + "/move", self._move)
        return app

    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._check_limits(request)
            return await handler(request)
        except Refusal as refusal:
            status, message = refusal.status, str(refusal)
        except (IllegalMove, BadRequest) as refusal:
            status, message = _STATUSES.get(type(refusal), 400), str(refusal)
        except web.HTTPClientError as error:
            status, message = error.status, _("There is nothing at this address.")
        except BadFile:
            status, message = 503, _("The host's computer could not save that. Try again.")
        except Exception:  # a fault in one request must not end the show
            logging.getLogger("dealhouse").exception("A phone's request failed. The show goes on.")
            status, message = 500, _("Something went wrong")
        if request.match_info.handler in (self._page, self._ask_for_code):
            response = page_response(error=message, status=status)
        elif status == 401 and self._runner.plan.roster:
            names = free_names(self._runner.snapshot.state)
            response = web.json_response({"error": message, "names": names}, status=status)
        else:
            response = web.json_response({"error": message}, status=status)
        if status in (408, 413, 429):
            response.force_close()
        return response

    def _check_limits(self, request: web.Request) -> None:
        """Somebody who has joined is never held up by what strangers at their address do."""
        limits, sender = self._limits, request.remote
        if max(request.content_length or 0, len(request.raw_path)) > LONGEST_REQUEST:
            raise _too_long()
        if person := self._sessions.holder_of(_token_in(request)):
            self._presence.note_request(person.number)
            is_allowed = limits.people.take(person.number)
        elif self.is_crowded():
            raise Refusal(429, _("Too many phones are connected."))
        elif limits.wrong_codes.is_used_up(sender):
            raise Refusal(429, _("Too many wrong codes were tried. Wait a moment, and try again."))
        else:
            is_allowed = limits.strangers.take(sender)
        if not is_allowed:
            raise Refusal(429, _("This phone is asking too quickly. Wait a moment, and try again."))
        code = request.match_info.get("code", self._code).upper().encode(errors="replace")
        if not secrets.compare_digest(code, self._code.encode()):
            limits.wrong_codes.take(sender)
            raise Refusal(404, _("That code is wrong. Look at the big screen, and try again."))

    async def _ask_for_code(self, _request: web.Request) -> web.Response:
        return page_response()

    async def _page(self, _request: web.Request) -> web.Response:
        title = _(self._runner.snapshot.room.header.rules.name)
        plan = self._runner.plan
        are_teams_given = any(member.team for member in plan.roster)
        return page_response(title, () if are_teams_given else plan.teams)

    async def _join(self, request: web.Request) -> web.Response:
        fields = await _fields_of(request)
        token = await self._sessions.join(_text(fields, "name"), _text(fields, "team"))
        if person := self._sessions.holder_of(token):
            self._presence.note_request(person.number)
        response = web.json_response({"token": token})
        response.set_cookie(
            _COOKIE,
            token,
            path=f"/{self._code}",
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Strict",
        )
        return response

    async def _state(self, request: web.Request) -> web.Response:
        return web.json_response(self._sessions.state_for(_token_in(request)))

    async def _events(self, request: web.Request) -> web.StreamResponse:
        token = _token_in(request)
        if (person := self._sessions.holder_of(token)) is None:
            raise SeatLost
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await self._streams.serve(response, person.number, partial(self._sessions.state_for, token))
        return response

    async def _picture(self, request: web.Request) -> web.Response:
        picture = self._sessions.picture(_token_in(request), request.match_info["name"])
        if picture is None:
            raise web.HTTPNotFound
        keep = {"Cache-Control": "private, max-age=43200, immutable"}
        return web.Response(body=picture.data, content_type=f"image/{picture.format}", headers=keep)

    async def _move(self, request: web.Request) -> web.Response:
        token = _token_in(request)
        if self._sessions.holder_of(token) is None:
            raise SeatLost
        fields = await _fields_of(request)
        if type(ask := fields.get("ask")) is not int:
            raise BadRequest('"ask" must be the number that came with the state.')
        mark = _decimal_mark_of(request.headers.get("Accept-Language", "")[:200])
        await self._sessions.move(token, _text(fields, "id"), ask, _text(fields, "text"), mark)
        return web.json_response(self._sessions.state_for(token))


def _token_in(request: web.Request) -> str:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(_COOKIE, "")


async def _fields_of(request: web.Request) -> dict[str, Any]:
    try:
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
            fields = json.loads(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise _too_long() from None
    except TimeoutError:
        raise Refusal(408, _("That did not get through. Try again.")) from None
    except (ValueError, RecursionError, web.RequestPayloadError):
        fields = None
    if not isinstance(fields, dict):
        raise BadRequest("The request must be a JSON object.")
    return fields


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if value is not None and type(value) not in (str, int):
        raise BadRequest(f'"{name}" must be text.')
    return "" if value is None else str(value)


def _too_long() -> Refusal:
    return Refusal(413, _("A request has at most {size} bytes.", size=LONGEST_REQUEST))


@lru_cache(maxsize=64)
def _language_of(header: str, usual: str) -> language.Language:
    """Browsers list their languages with the favourite first."""
    wanted = [part.partition(";")[0].strip() for part in header.split(",")]
    found = negotiate_locale(wanted, catalogues.languages(), sep="-", aliases={})
    return catalogues.language_called((found or usual).lower())


@lru_cache(maxsize=64)
def _decimal_mark_of(header: str) -> str:
    """That of the phone's favourite language, even one that we do not speak. It may be unknown."""
    favourite = re.split("[,;]", header)[0].strip()
    for tag in (favourite, favourite.partition("-")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return "," if get_decimal_symbol(Locale.parse(tag, sep="-")) == "," else "."
    return ""

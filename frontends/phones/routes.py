"""The routes that a phone uses, and the refusals. None of the host's commands is among them."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from engine.errors import BadFile, BadRequest, IllegalMove, StaleMove
from engine.hosting.runner import Runner
from engine.show.people import WrongClaim
from engine.words import language
from engine.words.translation import _
from frontends.phones import page, requests
from frontends.phones.limits import LONGEST_REQUEST, RateLimits
from frontends.phones.requests import COOKIE, JoinRequest, MoveRequest, Refusal, read_body
from frontends.phones.sessions import PhoneSessions, SeatLost, TooManyChanges
from frontends.phones.streams import Streams

_COOKIE_SECONDS = 30 * 24 * 3600
_VISITED = "dealhouse-visited"
"""A cookie by which a later show knows a reloaded tab of this one from a mistyped code."""
_STATUSES: dict[type, int] = {StaleMove: 409, SeatLost: 401, TooManyChanges: 429}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Routes:
    def __init__(self, runner: Runner, sessions: PhoneSessions, streams: Streams) -> None:
        assert runner.plan.phones is not None
        self._runner, self._sessions, self._streams = runner, sessions, streams
        self._code, self._limits = runner.plan.phones.code, RateLimits()
        self._hosts_language = language.current().code
        self.is_crowded: Callable[[], bool] = lambda: False
        """Whether there are more connections than the limit."""

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            with language.in_language(requests.language_of(request, self._hosts_language)):
                response = await self._guarded(request, handler)
            # A browser would use a connection that has died in its sleep, and wait for seconds.
            if request.headers.get("User-Agent", "").startswith("Mozilla"):
                response.force_close()
            return response

        async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)

        app = web.Application(middlewares=[guard], client_max_size=LONGEST_REQUEST + 1)
        app.on_response_prepare.append(add_headers)
        app.router.add_get("/", self._ask_for_code)
        app.router.add_get(page.SCRIPTS + "/{version}/{name}", page.script)
        app.router.add_post("/{code}/join", self._join)
        app.router.add_get("/{code}/state", self._state)
        app.router.add_get("/{code}/events", self._events, allow_head=False)
        app.router.add_get("/{code}/picture/{name}", self._picture)
        app.router.add_post("/{code}/move", self._move)
        app.router.add_get(r"/{code:(?i:https?:.+)|(?!favicon\.ico)[^/]+(?:/\W*)?}", self._page)
        return app

    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        details: dict[str, object] = {}
        try:
            if request.match_info.handler is not page.script:  # they tell nothing of the show
                self._check_limits(request)
            return await handler(request)
        except Refusal as refusal:
            status, message = refusal.status, str(refusal)
        except (IllegalMove, BadRequest) as refusal:
            status, message = _STATUSES.get(type(refusal), 400), str(refusal)
            if isinstance(refusal, SeatLost):
                details = dict(self._sessions.about_joining(refusal))
            if isinstance(refusal, WrongClaim):
                self._limits.wrong_codes.take(request.remote)
        except web.HTTPClientError as error:
            status, message = error.status, _("There is nothing at this address.")
        except BadFile:
            status, message = 503, _("The host's computer could not save that. Try again.")
        except Exception as error:  # a fault in one request must not end the show
            asyncio.get_running_loop().call_exception_handler({"message": "", "exception": error})
            status, message = 500, _("Something went wrong")
        is_for_a_person = request.match_info.handler in (self._page, self._ask_for_code)
        if is_for_a_person or "text/html" in request.headers.get("Accept", ""):
            response = page.page_response(error=message, status=status)
        else:
            response = web.json_response({**details, "error": message}, status=status)
        if status in (408, 413, 429):
            response.force_close()
        return response

    def _check_limits(self, request: web.Request) -> None:
        """Refuses a request that is past a limit.

        Strangers never use up a seated person's share.
        """
        limits, sender, token = self._limits, request.remote, self._token_in(request)
        code = requests.code_in(request.match_info.get("code", self._code))
        if max(request.content_length or 0, len(request.raw_path)) > LONGEST_REQUEST:
            raise requests.too_long()
        is_old_tab = bool(token) or _VISITED in request.cookies
        if is_old_tab and code in limits.codes_known_to_be_wrong:
            raise _wrong_code(is_old_tab)
        if person := self._sessions.note_request(token):
            is_allowed = limits.people.take(person.number)
        elif self.is_crowded():
            raise Refusal(429, _("Too many phones are connected."))
        elif limits.wrong_codes.is_used_up(sender):
            raise Refusal(429, _("Too many wrong codes were tried. Wait a moment, and try again."))
        else:
            is_allowed = limits.strangers.take(sender)
        if not is_allowed:
            raise Refusal(429, _("This phone is asking too quickly. Wait a moment, and try again."))
        if not secrets.compare_digest(code.encode(errors="replace"), self._code.encode()):
            limits.wrong_codes.take(sender)
            limits.codes_known_to_be_wrong.append(code)
            raise _wrong_code(is_old_tab)

    def _token_in(self, request: web.Request) -> str:
        """The token in the header, or the one in the cookie if only that has a seat."""
        bearer, cookie = requests.bearer_token(request), request.cookies.get(COOKIE, "")
        if bearer and (self._sessions.knows(bearer) or not self._sessions.holder_of(cookie)):
            return bearer
        return cookie

    async def _ask_for_code(self, _request: web.Request) -> web.Response:
        return page.page_response()

    async def _page(self, _request: web.Request) -> web.Response:
        plan, title = self._runner.plan, _(self._runner.snapshot.room.header.rules.name)
        are_teams_given = any(member.team for member in plan.roster)
        response = page.page_response(title, () if are_teams_given else plan.teams)
        self._set_cookie(response, _VISITED, "yes")
        return response

    async def _join(self, request: web.Request) -> web.Response:
        """Seats a phone.

        A browser that has a seat keeps it, whatever name another of its tabs sends.
        """
        body, token = await read_body(request, JoinRequest), request.cookies.get(COOKIE, "")
        if body.claim or self._sessions.holder_of(token) is None:
            token = await self._sessions.join(body)
        response = web.json_response({"token": token})
        self._set_cookie(response, COOKIE, token)
        return response

    def _set_cookie(self, response: web.Response, name: str, value: str) -> None:
        path = f"/{self._code}"
        response.set_cookie(
            name, value, path=path, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict"
        )

    async def _state(self, request: web.Request) -> web.Response:
        return web.json_response(self._sessions.state_for(self._token_in(request)))

    async def _events(self, request: web.Request) -> web.StreamResponse:
        person = self._sessions.person_with(token := self._token_in(request))
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await self._streams.serve(response, person.number, partial(self._sessions.state_for, token))
        return response

    async def _picture(self, request: web.Request) -> web.Response:
        picture = self._sessions.picture(self._token_in(request), request.match_info["name"])
        if picture is None:
            raise web.HTTPNotFound
        keep = {"Cache-Control": "private, max-age=43200, immutable"}
        return web.Response(body=picture.data, content_type=f"image/{picture.format}", headers=keep)

    async def _move(self, request: web.Request) -> web.Response:
        self._sessions.person_with(token := self._token_in(request))
        move = await read_body(request, MoveRequest)
        await self._sessions.move(token, move, requests.decimal_mark_of(request))
        return web.json_response(self._sessions.state_for(token))


def _wrong_code(is_old_tab: bool) -> Refusal:
    if is_old_tab:
        return Refusal(404, _("That show has ended. Type the code that is on the big screen now."))
    return Refusal(404, _("That code is wrong. Look at the big screen, and try again."))

"""Serving the one web page, with its style and its words inside it, and its scripts."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from string import Template

from aiohttp import web

from engine.words import language
from engine.words.translation import _
from frontends.show.phone.types import Facts, Words

SCRIPTS = "/scripts"
_KEEP = {"Cache-Control": "private, max-age=43200"}
"""Lets a browser cache the page, so that a sleeping tab opens again after the host has quit."""


def page_response(
    title: str = "",
    teams: tuple[str, ...] = (),
    *,
    error: str = "",
    status: int = 200,
) -> web.Response:
    """With no `title` it asks for the code, and tells nothing of the show."""
    facts = Facts(title=title, teams=list(teams), error=error, words=_words())
    style = _files()["style.css"]
    html = Template(_files()["index.html"]).substitute(
        language=language.current().code,
        style=style,
        scripts=f"{SCRIPTS}/{_version()}",
        loading=_("If nothing appears here, load the page again, or use a newer browser."),
        facts=json.dumps(facts).replace("<", "\\u003c"),
    )
    policy = (
        "default-src 'none'; connect-src 'self'; script-src 'self'; img-src data: blob:; "
        f"style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    )
    headers = {"Content-Security-Policy": policy, **(_KEEP if title else {})}
    return web.Response(text=html, content_type="text/html", status=status, headers=headers)


async def script(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if not name.endswith(".js") or name not in _files():
        raise web.HTTPNotFound
    return web.Response(text=_files()[name], content_type="text/javascript", headers=_KEEP)


def _words() -> Words:
    return Words(
        code=_("The code on the big screen"),
        go=_("Continue"),
        join=_("Join"),
        name=_("Your name"),
        team=_("Your team"),
        roster=_("Tap your name"),
        new_name=_("Or, if you are new, type your name"),
        all_taken=_("Every name on the class list is taken. Ask the host."),
        door_shut=_("The host has shut the door, so nobody can join now."),
        joined_before=_(
            "Did you join before, in another browser or on another phone? Ask the host for a code."
        ),
        have_claim=_("The host has given me a code"),
        claim=_("The code from the host"),
        start_again=_("Join as somebody else"),
        answer=_("Your answer"),
        prizes=_("Prizes in play"),
        picture=_("The question's picture"),
        gone=_("gone"),
        watch=_("Watch the big screen."),
        seconds=_("{seconds} s left"),
        paused=_("Paused"),
        corrections=_("Your corrections"),
        save=_("Save my corrections"),
        review=_("Your deals"),
        offline=_("No connection. Trying again…"),
        scan_again=_("If the big screen shows a new QR code, scan it."),
        not_sent=_("That did not get through. Try again."),
    )


@cache
def _files() -> dict[str, str]:
    folder = files("frontends.phones") / "web"
    return {one.name: one.read_text(encoding="utf-8") for one in folder.iterdir() if one.is_file()}


@cache
def _version() -> str:
    """A hash for each script's address, so that a browser never keeps one of another release."""
    return sha256(repr(sorted(_files().items())).encode()).hexdigest()[:12]

"""The one web page, with its style, its script and its words inside it."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from string import Template

from aiohttp import web

from engine.show.people import LONGEST_TYPED_NAME
from engine.words import language
from engine.words.translation import _

_SECONDS_IN_THE_CACHE = 12 * 3600


def page_response(
    title: str = "", teams: tuple[str, ...] = (), *, error: str = "", status: int = 200
) -> web.Response:
    """With no `title` it asks for the code, and tells nothing of the show."""
    facts = {
        "title": title,
        "teams": teams,
        "error": error,
        "longest_name": LONGEST_TYPED_NAME,
        "words": _words(),
    }
    html = Template(_file("phone.html")).substitute(
        language=language.current().code,
        style=_file("phone.css"),
        script=_file("phone.js"),
        facts=json.dumps(facts).replace("<", "\\u003c"),
    )
    policy = (
        f"default-src 'none'; connect-src 'self'; img-src 'self' data:; form-action 'none'; "
        f"style-src '{_digest('phone.css')}'; script-src '{_digest('phone.js')}'; "
        f"base-uri 'none'; frame-ancestors 'none'"
    )
    headers = {"Content-Security-Policy": policy}
    if title:  # so that a tab that the phone has put to sleep opens again after the host has quit
        headers["Cache-Control"] = f"private, max-age={_SECONDS_IN_THE_CACHE}"
    return web.Response(text=html, content_type="text/html", status=status, headers=headers)


def _words() -> dict[str, str]:
    return {
        "code": _("The code on the big screen"),
        "go": _("Continue"),
        "join": _("Join"),
        "name": _("Your name"),
        "team": _("Your team"),
        "answer": _("Your answer"),
        "prizes": _("Prizes in play"),
        "picture": _("The question's picture"),
        "gone": _("gone"),
        "watch": _("Watch the big screen."),
        "seconds": _("{seconds} s left"),
        "paused": _("Paused"),
        "roster": _("Tap your name"),
        "all_taken": _("Every name on the class list is taken. Ask the host."),
        "save": _("Save my corrections"),
        "corrections": _("Your corrections"),
        "review": _("Your deals"),
        "offline": _("No connection. Trying again…"),
        "not_sent": _("That did not get through. Try again."),
    }


@cache
def _file(name: str) -> str:
    return files("frontends.phones").joinpath(name).read_text(encoding="utf-8")


def _digest(name: str) -> str:
    return "sha256-" + b64encode(sha256(_file(name).encode()).digest()).decode()

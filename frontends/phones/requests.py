"""Reading what a phone sends: its JSON, its token, its language and the show's code."""

import asyncio
import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

import cattrs
from aiohttp import web
from attrs import frozen
from babel import Locale, UnknownLocaleError, negotiate_locale
from babel.numbers import get_decimal_symbol

from engine.errors import BadRequest
from engine.words import catalogues, language
from engine.words.translation import _
from frontends.phones.limits import LONGEST_REQUEST, SECONDS_FOR_A_REQUEST

T = TypeVar("T")
COOKIE = "dealhouse"


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@frozen
class JoinRequest:
    name: str = ""
    team: str = ""
    key: str = ""
    claim: str = ""


@frozen
class MoveRequest:
    ask: int
    id: str = ""
    text: str = ""


async def read_body(request: web.Request, kind: type[T]) -> T:
    try:
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
            fields = json.loads(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise too_long() from None
    except TimeoutError:
        raise Refusal(408, _("That did not get through. Try again.")) from None
    except (ValueError, RecursionError, web.RequestPayloadError):
        fields = None
    if not isinstance(fields, dict):
        raise BadRequest("The request must be a JSON object.")
    try:
        return _CONVERTER.structure(fields, kind)
    except cattrs.ClassValidationError as errors:
        ((error, note), *_more), _others = errors.group_exceptions()
        cause = "is missing" if isinstance(error, KeyError) else str(error)
        raise BadRequest(f'"{note.name}" {cause}.') from None


def too_long() -> Refusal:
    return Refusal(413, _("A request has at most {size} bytes.", size=LONGEST_REQUEST))


def bearer_token(request: web.Request) -> str:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def code_in(text: str) -> str:
    """The code in a text, which may have spaces or a full stop, or be the whole address."""
    pieces = (re.sub(r"[\W_]", "", piece) for piece in reversed(text.upper().split("/")))
    return next(filter(None, pieces), "")


def language_of(request: web.Request, usual: str) -> language.Language:
    return _language_of(_wanted_languages(request), usual)


def decimal_mark_of(request: web.Request) -> str:
    """The decimal mark of the phone's first language, even one that we do not speak."""
    return _decimal_mark_of(_wanted_languages(request))


def _wanted_languages(request: web.Request) -> tuple[str, ...]:
    """The browser's languages, with the favourite first."""
    parts = request.headers.get("Accept-Language", "")[:200].split(",")
    return tuple(part.partition(";")[0].strip() for part in parts)


@lru_cache(maxsize=64)
def _language_of(wanted: tuple[str, ...], usual: str) -> language.Language:
    found = negotiate_locale(wanted, catalogues.languages(), sep="-", aliases={})
    return catalogues.language_called((found or usual).lower())


@lru_cache(maxsize=64)
def _decimal_mark_of(wanted: tuple[str, ...]) -> str:
    for tag in (wanted[0], wanted[0].partition("-")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return "," if get_decimal_symbol(Locale.parse(tag, sep="-")) == "," else "."
    return ""


def _text(value: object, _kind: type) -> str:
    """Reads a field as text. A program may send a case's number as a number."""
    if value is not None and type(value) not in (str, int):
        raise ValueError("must be text")
    return "" if value is None else str(value)


def _whole_number(value: object, _kind: type) -> int:
    if type(value) is not int:
        raise ValueError("must be a whole number")
    return value


_CONVERTER = cattrs.Converter()
_CONVERTER.register_structure_hook(str, _text)
_CONVERTER.register_structure_hook(int, _whole_number)

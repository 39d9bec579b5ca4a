"""The keywords in a SPEC such as `mine.py:bot(limit=0.7)`. They are parsed, and never run."""

import ast
import inspect
import re
from functools import partial, partialmethod
from typing import Any

from engine.errors import BadRequest
from engine.words.text import quoted

Keywords = tuple[tuple[str, object], ...]

_CALL = re.compile(r"(.*?(?:\.py(?::\w+)?|^[\w.-]+))\s*(\(.*\))\s*", re.IGNORECASE | re.DOTALL)
_LONGEST = 500


def split_keywords(spec: str) -> tuple[str, Keywords]:
    """The SPEC without them, and the keywords."""
    if not (found := _CALL.fullmatch(spec)):
        return spec, ()
    try:
        call = ast.parse(f"bot{found[2][:_LONGEST]}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            pairs = [(one.arg or "", ast.literal_eval(one.value)) for one in call.keywords]
            if all(dict(pairs)) and len(dict(pairs)) == len(pairs):
                return found[1], tuple(pairs)
    except (SyntaxError, ValueError, TypeError, RecursionError):
        pass
    raise BadRequest(
        f"In {quoted(spec)}, the brackets can hold only keywords with plain values, such as "
        '(limit=0.7, style="bold"), or one range, such as (limit=0.6..0.9/0.05).'
    )


def with_keywords(bot: Any, keywords: Keywords, name: str, role: str = "bot") -> Any:
    """Binds keywords to a bot or a banker. A function gets them at each call, a class when made."""
    given = dict(keywords)
    if not given:
        return bot
    view_and_rng = () if isinstance(bot, type) else (None, None)
    try:
        inspect.signature(bot).bind_partial(*view_and_rng, **given)
    except (TypeError, ValueError) as error:
        raise BadRequest(f"The {role} {quoted(name)} cannot be called so: {error}.") from None
    if isinstance(bot, type):
        return _made_with(bot, (), given)
    bound = partial(bot, **given)
    vars(bound).update({key: getattr(bot, key) for key in dir(bot) if not key.startswith("_")})
    bound.__module__ = bot.__module__  # by which an error is traced to its line
    return bound


def as_class_if_partial(bot: Any) -> Any:
    """Turns a `functools.partial` of a class into a class, which is made afresh for each game."""
    if isinstance(bot, partial) and isinstance(bot.func, type):
        return _made_with(bot.func, bot.args, bot.keywords)
    return bot


def _made_with(kind: Any, args: tuple[object, ...], keywords: dict[str, object]) -> type:
    members = {"__init__": partialmethod(kind.__init__, *args, **keywords)}
    return type(kind.__name__, (kind,), members | {"__module__": kind.__module__})

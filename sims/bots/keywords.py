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


def with_keywords(bot: Any, keywords: Keywords, name: str) -> Any:
    """A function gets them at each call, and a class when it is made."""
    given = dict(keywords)
    if not given:
        return bot
    view_and_rng = () if isinstance(bot, type) else (None, None)
    try:
        inspect.signature(bot).bind_partial(*view_and_rng, **given)
    except (TypeError, ValueError) as error:
        raise BadRequest(f"The bot {quoted(name)} cannot be called so: {error}.") from None
    if isinstance(bot, type):
        return type(bot.__name__, (bot,), {"__init__": partialmethod(bot.__init__, **given)})  # type: ignore[misc]
    bound = partial(bot, **given)
    vars(bound).update({key: getattr(bot, key) for key in dir(bot) if not key.startswith("_")})
    return bound

"""From JSON to attrs values with cattrs, coercing nothing."""

import json
from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar, get_args

import cattrs

from engine.errors import DealhouseError
from engine.words.text import listed

T = TypeVar("T")


class BadJson(DealhouseError):
    """What is wrong with some JSON. The caller adds the file and the line."""


def structure(fields: object, kind: type[T], path: str) -> T:
    """Makes a typed value from JSON. `path` is what an error calls the whole value."""
    if not isinstance(fields, dict):
        raise BadJson(f"{path}: expected a JSON object")
    try:
        return _CONVERTER.structure(fields, kind)
    except cattrs.BaseValidationError as error:
        cause, _, place = cattrs.transform_error(error, path, _explain)[0].rpartition(" @ ")
        raise BadJson(f"{place}: {cause}") from None


def _explain(error: BaseException, kind: type | None) -> str:
    if isinstance(error, DealhouseError):
        return str(error)
    return cattrs.v.format_exception(error, kind)


def _exactly(expected: str, *kinds: type) -> Callable[[Any, type], Any]:
    def hook(value: Any, kind: type) -> Any:
        if type(value) not in kinds:
            raise BadJson(f"expected {expected}, found {json.dumps(value)[:40]}")
        return kind(value)

    return hook


def _member(value: Any, kind: type[Enum]) -> Enum:
    if value not in (values := [member.value for member in kind]):
        raise BadJson(f"expected {listed(values, 'or')}, found {json.dumps(value)[:40]}")
    return kind(value)


def _sequence(value: Any, kind: Any) -> tuple[Any, ...]:
    items = _exactly("a list", list)(value, list)
    each = get_args(kind)[0]
    return tuple(_CONVERTER.structure(item, each) for item in items)


_CONVERTER = cattrs.Converter(forbid_extra_keys=True)
_CONVERTER.register_structure_hook(int, _exactly("a whole number", int))
_CONVERTER.register_structure_hook(float, _exactly("a number", int, float))
_CONVERTER.register_structure_hook(bool, _exactly("true or false", bool))
_CONVERTER.register_structure_hook_func(lambda kind: kind is str, _exactly("text", str))
_CONVERTER.register_structure_hook_func(lambda kind: isinstance(kind, type(Enum)), _member)
_CONVERTER.register_structure_hook_func(lambda kind: get_args(kind)[-1:] == (...,), _sequence)

"""Marking what a log of format 1 cannot hold, so that other games are still saved in it."""

from typing import Any, TypeVar

import attrs

T = TypeVar("T")


class NeedsFormat2:
    """A base for commands and events."""


def format_2_field(default: T) -> T:
    """A log leaves it out while it has its default."""
    return attrs.field(default=default, metadata={NeedsFormat2: True})


def is_written(field: Any, value: object) -> bool:
    return NeedsFormat2 not in field.metadata or value != field.default


def format_needed(value: Any) -> int:
    """For an attrs value or a tuple, with all that it holds."""
    if isinstance(value, tuple):
        return max(map(format_needed, value), default=1)
    if not attrs.has(type(value)):
        return 1
    values = [(field, getattr(value, field.name)) for field in attrs.fields(type(value))]
    has_new_field = any(NeedsFormat2 in f.metadata and held != f.default for f, held in values)
    if has_new_field or isinstance(value, NeedsFormat2):
        return 2
    return format_needed(tuple(held for _field, held in values))

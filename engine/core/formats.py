"""Marking what older log formats cannot hold, so that other games are still saved in them."""

from typing import Any, TypeVar

import attrs

T = TypeVar("T")
_FORMAT = "log format"


class NeedsFormat2:
    """A base for commands and events."""


class NeedsFormat3:
    """A base for commands and events."""


def format_2_field(default: T) -> T:
    """A log leaves it out while it has its default."""
    return attrs.field(default=default, metadata={_FORMAT: 2})


def format_3_field(default: T) -> T:
    return attrs.field(default=default, metadata={_FORMAT: 3})


def is_written(field: Any, value: object) -> bool:
    return _FORMAT not in field.metadata or value != field.default


def format_needed(value: Any) -> int:
    """For an attrs value or a tuple, with all that it holds."""
    if isinstance(value, tuple):
        return max(map(format_needed, value), default=1)
    if not attrs.has(type(value)):
        return 1
    if isinstance(value, NeedsFormat3):
        return 3
    needed = 2 if isinstance(value, NeedsFormat2) else 1
    for field in attrs.fields(type(value)):
        held = getattr(value, field.name)
        if is_written(field, held):
            needed = max(needed, field.metadata.get(_FORMAT, 1), format_needed(held))
    return needed

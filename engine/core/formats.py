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
    fields = (field for field in attrs.fields(type(value)) if NeedsFormat2 in field.metadata)
    has_new_field = any(getattr(value, field.name) != field.default for field in fields)
    return 2 if has_new_field or isinstance(value, NeedsFormat2) else 1

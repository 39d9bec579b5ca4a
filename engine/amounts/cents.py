"""Sums on cents, and the step from cents to dollars that JSON and the library take last."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, get_args

import attrs

T = TypeVar("T")

MAX_AMOUNT = 10_000_000_000_00
"""The largest prize. Sums of prizes times a percentage still fit a 64-bit integer."""

Cents: TypeAlias = Annotated[float, "cents"]
"""A field of a result that `in_units` converts. Only a mean or a value is ever not whole."""
ExactCents: TypeAlias = Annotated[Fraction, "cents"]


def divide_half_up(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)


def to_units(cents: float) -> float:
    """Converts cents to dollars, pounds or euros.

    An `int` stays an `int` if no cents are left over.
    """
    return cents // 100 if isinstance(cents, int) and cents % 100 == 0 else cents / 100


def in_units(result: T) -> T:
    """A copy of an attrs value, or of a tuple of them, with each field of `Cents` in dollars."""
    given: Any = result
    if isinstance(given, tuple):
        given = tuple(map(in_units, given))
    elif attrs.has(type(given)):
        changes = {
            name: _converted(value) if is_amount else in_units(value)
            for name, is_amount in _fields_of(given.__class__)
            if not isinstance(value := getattr(given, name), str | None)
        }
        given = attrs.evolve(given, **changes)
    converted: T = given
    return converted


@cache
def _fields_of(kind: Any) -> list[tuple[str, bool]]:
    """The name of each field, and whether it holds cents."""
    return [
        (field.name, not {Cents, ExactCents}.isdisjoint((field.type, *get_args(field.type))))
        for field in attrs.fields(kind)
    ]


def _converted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: to_units(cents) for key, cents in value.items()}
    return tuple(map(to_units, value)) if isinstance(value, tuple) else to_units(value)

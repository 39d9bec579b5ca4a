"""Changing an edition's TOML in place, so that its comments and its spelling are kept."""

from collections.abc import Sequence
from typing import Any

import tomlkit

from engine.games.briefcases.edition import Edition, sensible_rounds

_ONE_FOR_EACH_ROUND = ("percent", "base", "noise")


def spelt(table: Any, key: str) -> str:
    """A key as the file spells it, since keys ignore letter case."""
    return next((own for own in table if own.strip().lower() == key), key)


def value_of(table: Any, key: str, default: Any = None) -> Any:
    return table.get(spelt(table, key), default)


def set_value(table: Any, key: str, value: object) -> None:
    """Sets a key, or removes it if the value is None."""
    if value is None:
        table.pop(spelt(table, key), None)
    else:
        table[spelt(table, key)] = value


def rounds_for(document: Any, cases: int, first: Edition | None) -> tuple[int, ...]:
    """The rounds for this many cases. As far as possible there are as many as the file names."""
    if first is None or value_of(document, "rounds") is None:
        return sensible_rounds(cases)
    rounds = list(first.rounds)
    for extra in range(cases - first.cases):
        rounds[extra % len(rounds)] += 1
    for _missing in range(first.cases - cases):
        rounds[rounds.index(max(rounds))] -= 1
    return tuple(count for count in rounds if count)


def fit_to_rounds(document: Any, rounds: tuple[int, ...], first: Edition) -> None:
    """Changes only what no longer fits the number of prizes."""
    if rounds != first.rounds and value_of(document, "rounds") is not None:
        set_value(document, "rounds", list(rounds))
    if len(rounds) == len(first.rounds):
        return
    for name, formula in (("banker", first.banker), ("lifelike", first.lifelike)):
        table = value_of(document, name, {})
        table = value_of(table, "fitted", table)
        for key in _ONE_FOR_EACH_ROUND:
            if value_of(table, key) is not None:
                set_value(table, key, stretched(getattr(formula, key), len(rounds)))


def set_share_banker(document: Any, percent: list[float]) -> None:
    if value_of(document, "banker") is None:
        document["banker"] = tomlkit.table()
    banker = value_of(document, "banker")
    for key in [key for key in banker if key.strip().lower() not in ("kind", "percent", "step")]:
        del banker[key]
    set_value(banker, "kind", "share")
    set_value(banker, "percent", percent)


def stretched(numbers: Sequence[float], length: int) -> list[float]:
    """The same curve with another number of points. It always ends as it did."""
    points = []
    for place in range(length - 1):
        at = place * (len(numbers) - 1) / (length - 1)
        low, high = numbers[int(at)], numbers[min(int(at) + 1, len(numbers) - 1)]
        points.append(low + (high - low) * (at - int(at)))
    are_whole = all(number == int(number) for number in numbers)
    return [round(point) if are_whole else round(point, 2) for point in (*points, numbers[-1])]

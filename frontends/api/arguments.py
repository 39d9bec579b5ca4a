"""A program's arguments, checked, with errors that name them as the program does."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any

from engine.amounts.parsing import parse_amount
from engine.core.header import Setup
from engine.errors import BadRequest
from engine.store.home import expand_logs
from engine.store.rules.setups import find_setup
from sims.taste import Taste

Amount = float | str
FileName = str | PathLike[str]
GameName = str | PathLike[str]
"""A built-in name, or the path of a TOML file."""
Logs = FileName | Iterable[FileName]
"""A log or a folder of them, or several of either."""
Banker = str | Callable[..., Any]
"""A name, a `FILE.py:NAME`, or a function or class."""


def wrong(name: str, expected: str, value: object) -> BadRequest:
    return BadRequest(f"{name}: expected {expected}, found {value!r:.60}")


def game_name(game: object) -> GameName:
    if not isinstance(game, str | PathLike):
        raise wrong("game", "the name of an installed game, or the path of its file", game)
    return game


def setup_of(game: object, banker: object = None, **options: object) -> Setup:
    given = {name: str(value) for name, value in options.items() if value is not None}
    return find_setup(game_name(game), banker).with_options(**given)


def path_of(name: str, file: object) -> Path:
    if not isinstance(file, str | PathLike):
        raise wrong(name, "the path of a file", file)
    return Path(file)


def log_paths(name: str, logs: Logs) -> list[Path]:
    several = (
        logs if isinstance(logs, Iterable) and not isinstance(logs, str | PathLike) else [logs]
    )
    return expand_logs([path_of(name, one) for one in several])


def count_of(name: str, count: Any) -> int:
    if not isinstance(count, Real) or not float(count).is_integer() or float(count) < 1:
        raise wrong(name, "a whole number of 1 or more", count)
    return int(float(count))


def cents_of(name: str, amount: Any, currency: str | None) -> int:
    if not isinstance(amount, str | Real | Decimal):
        raise wrong(name, "an amount", amount)
    try:
        return parse_amount(amount if isinstance(amount, str) else f"{float(amount):.2f}", currency)
    except BadRequest as error:
        raise BadRequest(f"{name}: {error}") from None


def taste_of(risk: Any, wealth: Any, currency: str | None) -> Taste:
    if not isinstance(risk, Real | Decimal):
        raise wrong("risk", "a number", risk)
    return Taste(float(risk), cents_of("wealth", wealth, currency))

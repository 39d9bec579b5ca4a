"""Counts as people type them: `1000000`, `1,000,000`, `1e6` or `1M`."""

from collections.abc import Callable
from typing import Any

import click

from engine.amounts.parsing import parse_whole
from engine.errors import BadRequest


def _count(text: object) -> int:
    try:
        return parse_whole(str(text), 1, 10**15)
    except BadRequest as error:
        raise click.BadParameter(f"{error}. Write it as 1000000, 1e6 or 1M.") from None


def count_option(flag: str, **details: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(flag, metavar="N", type=_count, **details)

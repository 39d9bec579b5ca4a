"""Counts as people type them: `1000000`, `1,000,000`, `1e6` or `1M`."""

import re
from decimal import Decimal

import click

_COUNT = re.compile(r"((?:\d{1,3}(?:[,_ ]\d{3})+|\d+)(?:\.\d+)?(?:e\+?\d\d?)?) ?([kmb]?)")
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_MOST = 10**15


class Count(click.ParamType[int]):
    name = "count"

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        text = str(value).strip().lower()
        parts = _COUNT.fullmatch(text)
        if parts and not re.fullmatch(r"\d{1,3}\.\d{3}", text):  # 1.000 may be a thousand
            count = Decimal(re.sub("[,_ ]", "", parts[1])) * _MULTIPLES[parts[2]]
            if 1 <= count <= _MOST and count == int(count):
                return int(count)
        expected = "a whole number from 1 to 1e15, such as 1000000, 1e6 or 1M"
        raise click.BadParameter(f"expected {expected}, not {value!r}", ctx, param)

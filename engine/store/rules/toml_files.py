"""Parsing a TOML file, with advice on the slips that people make in one."""

import re
import tomllib
import warnings
from decimal import Decimal
from pathlib import Path
from typing import Any

from engine.errors import BadFile
from engine.words.text import listed
from engine.words.translation import N_, _

MAX_RULES_BYTES = 128 * 1024
_HINTS = (
    ("[“”‘’]", N_('Use straight quotes ("), not curly ones.')),
    ("\u00a0", N_("Use ordinary spaces, not no-break ones.")),
    (
        r"\d,0\d\d|[\[,=]\s*[$£€]|\d[pk%]",
        N_('An amount with a comma or a sign goes in quotes, as in "£1,000".'),
    ),
    (r"=\s*(True|False|TRUE|FALSE)", N_("Write true and false in small letters.")),
    (r"=\s*[^\W\d]", N_("Text goes in quotes.")),
)
"""The usual slips in a line that is not valid TOML, and how to mend each."""


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        table = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        place = re.search(r"\(at line (\d+)", str(error))
        line = int(place[1]) if place else None
        hint = _hint(text.split("\n")[line - 1]) if line else ""
        raise BadFile(
            path, _("is not valid TOML: {cause}.{hint}", cause=str(error)[:200], hint=hint), line
        ) from None
    _warn_of_split_amounts(path, text)
    return table


def _hint(line: str) -> str:
    return next((" " + _(hint) for slip, hint in _HINTS if re.search(slip, line)), "")


def line_of(key: str, text: str) -> int | None:
    """The line that sets a key, where just one line can be meant."""
    if "]." in key:
        return None  # it is in one of several tables that have the same keys
    name = re.escape(key.partition("[")[0].rpartition(".")[2])
    setting = re.compile(rf"\s*(\[+{name}\]|{name}\s*=)", re.IGNORECASE)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if setting.match(line)]
    return lines[0] if len(lines) == 1 else None


def _warn_of_split_amounts(path: Path, text: str) -> None:
    """Warns of a list like `[1, 2,50, 2,500]`, where TOML sees five numbers and not three."""
    bare = re.sub(r""""[^"\n]*"|'[^'\n]*'|#.*""", "", text)
    for found in re.finditer(r"\[([^][]*)]", bare):
        entries = [entry.strip().rstrip(",") for entry in re.split(r",\s", found[1])]
        split = [entry for entry in entries if re.fullmatch(r"\d+(,\d{3})*,\d{1,3}", entry)]
        if split and len(entries) > 1:
            line = bare.count("\n", 0, bare.index(split[0], found.start())) + 1
            kind = _("a thousands separator") if split[0][-4:-3] == "," else _("a decimal comma")
            advice = _(
                "a comma parts two numbers here, so {numbers} may not be read as you meant. If "
                'that is {kind}, write "{first}" in quotes.',
                numbers=listed(split[:5]),
                kind=kind,
                first=split[0],
            )
            warnings.warn(str(BadFile(path, advice, line)), stacklevel=2)

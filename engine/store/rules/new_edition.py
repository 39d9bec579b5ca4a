"""Writing a commented edition file, or a banker for one."""

from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any

import attrs
import tomlkit

from engine.amounts.cents import to_units
from engine.core.header import Setup
from engine.errors import BadFile
from engine.games.briefcases.edition_file import is_written_as_amount
from engine.store.files import write_new
from engine.store.rules.setups import setup_from_text
from engine.store.sheets.prizes import Prize, PrizeList
from engine.words.text import printable, quoted
from engine.words.translation import _

_USUAL = [("", 100 * dollars) for dollars in (1, 2, 5, 10, 15, 20, 30, 50, 75, 100, 250, 500)]
_TEMPLATE = """\
# An edition for Dealhouse. Try it with `dealhouse play`, and run it with `dealhouse host`.

# The show's title.
name = ""

# A sign such as "$" or "€", or a word such as "points".
currency = ""

# 3 to 50 prizes, in any order. Each is an amount, such as 5, "1,000" or "50p", or a thing:
#     { label = "Homework pass", value = 5 },
# The value of a thing is what the banker goes by. Or list only names, from the worst to the best.
prizes = []

# Whether a thing is shown with its value.
show_values = false

# Whether a thing that is won leaves the board for the rest of a show.
once = false

# Whether the last refusal is followed by the offer of a swap.
swap = true

# Whether the player may once name a price, and whether the banker springs surprises.
counter = false
twists = false

# How many cases are opened before each offer. They add up to two fewer than the prizes.
# Left out, they are worked out from the prizes.
# rounds = $rounds

# The offers that are suggested to a host, and made to a player alone.
[banker]
kind = "share"
# Each round's offer, as a percentage of the mean of the prizes left.
# percent = $percent
# Offers are multiples of this.
step = 1
"""


def write_edition(
    path: Path, prize_list: PrizeList | None = None, currency: str | None = None
) -> Setup:
    prizes, sign = (prize_list.prizes, prize_list.currency) if prize_list else (_USUAL, None)
    values = [cents for _label, cents in prizes]
    is_whole = max(values) >= 1000 and not any(cents % 100 for cents in values)
    entries, source = list(map(prize_entry, prizes)), prize_list.path if prize_list else path
    return _write(path, source, entries, currency or sign or "$", 1 if is_whole else 0.01)


def write_edition_of_names(path: Path, sheet: Path, names: list[str]) -> Setup:
    """Writes an edition whose prizes are the names in `sheet`, from the worst to the best."""
    if amount := next(filter(is_written_as_amount, names), None):
        cause = _(
            "has the amount {amount} among names. Add a word to it, such as voucher, or give "
            "every prize a value"
        )
        raise BadFile(sheet, cause.format(amount=quoted(amount)))
    if all(any(map(str.isdigit, name)) for name in names):
        cause = _(
            "has a number in every name, so they could be amounts that are mistyped. Write one of "
            "the numbers as a word, or add a column of values"
        )
        raise BadFile(sheet, cause)
    return _write(path, sheet, names, "points", 1)


def _write(
    path: Path, source: Path, entries: Sequence[object], currency: str, step: float
) -> Setup:
    """Writes an edition. If the prizes cannot make one, the error names their `source`."""
    name = path.stem.replace("_", " ").replace("-", " ").strip().capitalize()[:80] or "Show"

    def text(**examples: object) -> str:
        document: Any = tomlkit.parse(Template(_TEMPLATE).safe_substitute(examples))
        document["name"], document["currency"] = _tidy(name), _tidy(currency)
        document["prizes"].multiline(True).extend(entries)
        document["banker"]["step"] = step
        return tomlkit.dumps(document)

    try:
        setup = setup_from_text(path, text())
    except BadFile as error:
        raise BadFile(source, error.cause) from None
    percent = list(map(round, setup.rules.banker.percent))
    write_new(path, text(rounds=list(setup.rules.rounds), percent=percent))
    return setup


def blank_edition(name: str, currency: str) -> str:
    """The text of a commented edition file that has no prizes yet."""
    examples = {"rounds": [3, 2, 1], "percent": [30, 60, 95]}
    document: Any = tomlkit.parse(Template(_TEMPLATE).safe_substitute(examples))
    document["name"], document["currency"] = name, currency
    del document["banker"]["step"]
    document["banker"].add(tomlkit.comment("step = 1"))
    return tomlkit.dumps(document)


def write_banker(path: Path, banker: Any) -> None:
    fields = attrs.asdict(banker) | {"step": to_units(banker.step)}
    write_new(path, tomlkit.dumps({"banker": {"fitted": fields}}))


def _tidy(text: str) -> str:
    return printable(" ".join(text.split()))


def prize_entry(prize: Prize) -> object:
    label, value = prize[0], to_units(prize[1])
    thing = tomlkit.inline_table()
    thing.update(label=_tidy(label), value=value)
    return thing if label else value

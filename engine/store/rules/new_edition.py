"""Writing a commented edition file, with prizes from a spreadsheet if there is one."""

import json
from pathlib import Path

from engine.amounts.formatting import to_units
from engine.core.header import Setup
from engine.errors import BadFile
from engine.store.files import write_new
from engine.store.rules.setups import setup_from_text
from engine.store.sheets.prizes import Prize, read_prizes
from engine.words.text import printable

_USUAL = [("", 100 * dollars) for dollars in (1, 2, 5, 10, 15, 20, 30, 50, 75, 100, 250, 500)]
_TEMPLATE = """\
# An edition for Dealhouse. Try it with `dealhouse play`, and run it with `dealhouse host`.

# The show's title.
name = {name}

# A sign such as "$" or "€", or a word such as "points".
currency = {currency}

# 3 to 50 prizes, in any order. Each is an amount, such as 5, "1,000" or "50p", or a thing:
#     {{ label = "Homework pass", value = 5 }},
# The value of a thing is what the banker goes by.
prizes = [
{prizes}
]

# Whether a thing is shown with its value.
show_values = false

# Whether the last refusal is followed by the offer of a swap.
swap = true

# How many cases are opened before each offer. They add up to two fewer than the prizes.
# Left out, they are worked out from the prizes.
# rounds = {rounds}

# The offers that are suggested to a host, and made to a player alone.
[banker]
kind = "share"
# Each round's offer, as a percentage of the mean of the prizes left.
# percent = {percent}
# Offers are multiples of this.
step = {step}
"""


def write_edition(
    path: Path, prizes_file: Path | None = None, currency: str | None = None
) -> Setup:
    prizes, sign = read_prizes(prizes_file, currency) if prizes_file else (_USUAL, None)
    is_whole = max(cents for _, cents in prizes) >= 1000 and not any(
        cents % 100 for _, cents in prizes
    )
    fields = {
        "name": _string(
            path.stem.replace("_", " ").replace("-", " ").strip().capitalize()[:80] or "Show"
        ),
        "currency": _string(currency or sign or "$"),
        "prizes": "\n".join(map(_entry, prizes)),
        "step": 1 if is_whole else 0.01,
    }
    try:
        setup = setup_from_text(path, _TEMPLATE.format(**fields, rounds="", percent=""))
    except BadFile as error:
        raise BadFile(prizes_file or path, error.cause) from None
    rounds, percent = list(setup.rules.rounds), list(map(round, setup.rules.banker.percent))
    write_new(path, _TEMPLATE.format(**fields, rounds=rounds, percent=percent))
    return setup


def _string(text: str) -> str:
    return json.dumps(printable(" ".join(text.split())), ensure_ascii=False)


def _entry(prize: Prize) -> str:
    label, value = prize[0], to_units(prize[1])
    return f"    {{ label = {_string(label)}, value = {value} }}," if label else f"    {value},"

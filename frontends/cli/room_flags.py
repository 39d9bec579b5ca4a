"""The flags of a show on phones, which `host` and `lesson` share."""

from collections.abc import Callable
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from frontends.cli import options

if TYPE_CHECKING:
    from engine.show.plan import Plan

_MOST_GAMES = 20


def _finite(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not isfinite(seconds):
        raise click.BadParameter("expected a number of seconds.")
    return seconds


teams = click.option(
    "--team", "teams", metavar="NAME", multiple=True, help="Give it once for each team."
)
shuffle = click.option(
    "--shuffle", "shuffles_questions", is_flag=True, help="Ask the questions in a random order."
)
logs = click.option(
    "--logs", metavar="DIR", type=options.PATH, help="Save the show here, and not in a new folder."
)
port = click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="For the phones. By default, 8420."
)
bind = click.option(
    "--bind",
    metavar="ADDRESS",
    help="Where phones connect. By default, $DEALHOUSE_BIND or this computer's network address.",
)
_ON_PHONES = (
    click.option(
        "--roster",
        metavar="FILE",
        type=options.PATH,
        help="A class list, perhaps with teams. People then tap their own name to join.",
    ),
    click.option(
        "--prizes",
        metavar="FILE",
        type=options.PATH,
        help="Real prizes, from the best to the worst. People choose them in order of place.",
    ),
    click.option(
        "--games",
        metavar="N",
        type=click.IntRange(1, _MOST_GAMES),
        help="End after this many games. At the program's own pace, the default is 1.",
    ),
    click.option(
        "--timer",
        metavar="SECONDS",
        type=click.IntRange(1, 3600),
        help="The time for each answer. At the program's own pace, the default is 45.",
    ),
    click.option(
        "--pause",
        metavar="SECONDS",
        type=click.FloatRange(0, 600),
        callback=_finite,
        help="How long a result stays, at the program's own pace. The default is 5.",
    ),
    port,
    bind,
)


def on_phones(command: Callable[..., Any]) -> Callable[..., Any]:
    for flag in reversed(_ON_PHONES):
        command = flag(command)
    return command


def checked_bind(address: str | None) -> str | None:
    from frontends.phones.listening import checked_address
    from frontends.services.addresses import address_from_environment

    address = address_from_environment() if address is None else address
    return None if address is None else checked_address(address)


def with_lists(plan: "Plan", roster: Path | None, prizes: Path | None) -> "Plan":
    """Reads the class list and the real prizes into a plan, and prints how they were read."""
    from engine.hosting.plans import with_prizes, with_roster
    from engine.store.sheets.prizes import read_real_prizes
    from engine.store.sheets.roster import read_roster
    from frontends.printing.text import print_message

    notes: list[str] = []
    if roster:
        members, about_roster = read_roster(roster)
        plan, notes = with_roster(plan, members, plan.teams), [*about_roster]
    if prizes:
        names, about_prizes = read_real_prizes(prizes)
        plan, notes = with_prizes(plan, names), [*notes, *about_prizes]
    for note in notes:
        print_message(note)
    return plan

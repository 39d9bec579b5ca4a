from pathlib import Path

import click

from engine.core.fork import fork
from engine.errors import BadRequest
from engine.store.logs import live_games
from engine.store.logs.reader import read_log
from engine.store.rules.bankers import with_banker
from frontends.cli import options
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log


@click.command("whatif", epilog=options.example("whatif", "whatif game.jsonl --round 4"))
@options.log
@click.option(
    "--round",
    "number",
    metavar="N",
    type=click.IntRange(1),
    help="Go back to this round's offer. By default, the last choice.",
)
@click.option(
    "--log", "new_log", metavar="FILE", type=options.PATH, help="Save the fork in this new file."
)
@options.plain
@options.window
@options.frontend
@options.banker
@options.language
def command(
    log: Path | None,
    number: int | None,
    new_log: Path | None,
    plain: bool,
    window: bool,
    frontend: str | None,
    banker: str | None,
) -> None:
    """Play a saved game on differently, with the same layout.

    It is saved as a fork, and LOG is left alone. In a replay, W does the same from any point.
    """
    chosen = Frontend.chosen(frontend, plain, window)
    parent = read_log(log or latest_log(), audit=True).table
    offers = {
        getattr(event, "round", None): move.seq for move in parent.moves for event in move.events
    }
    if number is not None and number not in offers:
        raise BadRequest(f"This game has no offer in round {number}.")
    setup = with_banker(parent.setup, banker) if banker else parent.setup
    table, notice = fork(parent, parent.seq if number is None else offers[number], setup)
    chosen.play(live_games.start_saving(table, new_log, notice))

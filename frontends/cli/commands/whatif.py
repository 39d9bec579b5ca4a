from pathlib import Path

import click

from engine.core.fork import fork
from engine.errors import BadRequest
from engine.store.logs import live_games
from engine.store.logs.reader import read_log
from frontends.cli import options
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log
from frontends.cli.screens import show_game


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
def command(
    log: Path | None, number: int | None, new_log: Path | None, plain: bool, window: bool
) -> None:
    """Play a saved game on differently, with the same layout.

    It is saved as a fork, and LOG is left alone. In a replay, W does the same from any point.
    """
    frontend = Frontend.chosen(plain=plain, window=window)
    parent = read_log(log or latest_log(), audit=True).table
    offers = {
        getattr(event, "round", None): move.seq for move in parent.moves for event in move.events
    }
    if number is not None and number not in offers:
        raise BadRequest(f"This game has no offer in round {number}.")
    table, notice = fork(parent, parent.seq if number is None else offers[number])
    show_game(live_games.keep(table, new_log, notice), frontend)

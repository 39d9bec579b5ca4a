from pathlib import Path

import attrs
import click

from engine.amounts.cents import to_units
from engine.store.logs.live_games import LiveGame
from engine.store.logs.reader import read_log
from frontends.cli import options
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log
from frontends.printing.text import print_json, print_message


@click.command("replay", epilog=options.example("replay", "replay game.jsonl --plain"))
@options.log
@options.plain
@options.window
@options.frontend
@options.as_json
@options.language
def command(
    log: Path | None, plain: bool, window: bool, frontend: str | None, as_json: bool
) -> None:
    """Watch a saved game.

    LOG is a saved game. The default is the one that was played last. With --plain, print its
    log book.
    """
    chosen = Frontend.chosen(frontend, plain, window)
    saved = read_log(log or latest_log())
    table = saved.table
    if not as_json:
        chosen.replay(LiveGame(table, saved.path, saved.notice))
        return
    if saved.notice:
        print_message(saved.notice)
    amounts = attrs.asdict(table.ending) if table.ending else {}
    print_json(
        {
            "game": table.header.game,
            "finished": table.turn is None,
            "winnings": None,
            **{name: to_units(cents) for name, cents in amounts.items()},
            "currency": table.header.rules.currency,
            "log_book": [update.sentence for update in table.updates()],
        }
    )

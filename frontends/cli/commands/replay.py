from pathlib import Path

import attrs
import click

from engine.amounts.formatting import to_units
from engine.store.logs.reader import read_log
from frontends.cli import options
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log
from frontends.cli.screens import show_replay
from frontends.reports.printing import print_json, tell


@click.command("replay", epilog=options.example("replay", "replay game.jsonl --plain"))
@options.log
@options.plain
@options.window
@options.as_json
def command(log: Path | None, plain: bool, window: bool, as_json: bool) -> None:
    """Watch a saved game.

    LOG is a saved game. The default is the one that was played last. With --plain, print its
    log book.
    """
    frontend = Frontend.chosen(plain=plain, window=window)
    saved = read_log(log or latest_log())
    table = saved.table
    if not as_json:
        show_replay(table, saved.notice, frontend)
        return
    if saved.notice:
        tell(saved.notice)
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

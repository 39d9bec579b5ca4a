from pathlib import Path

import click

from engine.store.rules.setups import find_setup
from engine.words.text import quoted
from frontends.cli import options
from frontends.printing.progress import progress
from frontends.printing.text import (
    counted,
    fields_of,
    print_json,
    print_message,
    print_paragraph,
)
from sims.recordings.importing import import_games


@click.command("import", epilog=options.example("import uk games.csv --out uk-games"))
@click.argument("game")
@click.argument("file", type=options.PATH)
@click.option("--out", metavar="DIR", type=options.PATH, required=True, help="Where the logs go.")
@options.as_json
def command(game: str, file: Path, out: Path, as_json: bool) -> None:
    """Turn a spreadsheet of real games into logs.

    FILE is CSV, TSV or xlsx, with a row for each event or for each offer. A game that breaks the
    rules is refused, the others are imported, and the exit status is 1.
    """
    with progress("Importing") as on_progress:
        result = import_games(find_setup(game), file, out, on_progress)
    for refusal in result.refusals:
        print_message(
            f"Refused game {quoted(refusal.game)}: {file}, row {refusal.row}: {refusal.reason}"
        )
    if as_json:
        print_json(fields_of(result))
    else:
        print_paragraph(
            f"{counted(result.imported, 'game')} imported to {out}, and {result.refused:,} refused."
        )
    if result.refused:
        raise click.exceptions.Exit(1)

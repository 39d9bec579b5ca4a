from pathlib import Path

import attrs
import click

from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from engine.words.text import counted, quoted
from frontends.cli import options
from frontends.reports.printing import print_json, print_paragraph, tell
from frontends.reports.progress import Progress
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
    setup = find_setup(game)
    edition_of(setup.rules)
    with Progress("Importing") as progress:
        imported, refusals = import_games(setup, file, out, progress)
    for refusal in refusals:
        tell(f"Refused game {quoted(refusal.game)}: {file}, row {refusal.row}: {refusal.reason}")
    if as_json:
        print_json(
            {
                "imported": imported,
                "refused": len(refusals),
                "refusals": list(map(attrs.asdict, refusals)),
            }
        )
    else:
        print_paragraph(
            f"{counted(imported, 'game')} imported to {out}, and {len(refusals):,} refused."
        )
    if refusals:
        raise click.exceptions.Exit(1)

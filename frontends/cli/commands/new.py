from pathlib import Path

import click

from engine.amounts.cents import to_units
from engine.store.rules.new_edition import write_edition
from frontends.cli import options
from frontends.reports.command_line import command_line
from frontends.reports.printing import print_json, print_paragraph


@click.command(
    "new",
    epilog=options.example(
        "new party.toml", "new class.toml --prizes prizes.csv --currency points"
    ),
)
@click.argument("file", type=options.PATH)
@click.option(
    "--prizes",
    metavar="CSV",
    type=options.PATH,
    help="A column of amounts, or columns called label, value and quantity.",
)
@click.option("--currency", metavar="SIGN", help='A sign, or a word such as "points".')
@options.as_json
def command(file: Path, prizes: Path | None, currency: str | None, as_json: bool) -> None:
    """Write a commented edition file, ready to play.

    It never overwrites a file.
    """
    setup = write_edition(file, prizes, currency)
    edition = setup.rules
    if as_json:
        amounts = list(map(to_units, edition.prizes))
        print_json({"name": edition.name, "currency": edition.currency, "prizes": amounts})
        return
    print_paragraph(f"Written to {file}: {setup.game.describe(edition)}.")
    print_paragraph(f"Edit it as you like, and try it with: {command_line('play', file)}")

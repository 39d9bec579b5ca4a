from pathlib import Path

import click

from engine.store.new_edition import write_edition
from frontends.cli import options
from frontends.cli.output import print_paragraph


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
def command(file: Path, prizes: Path | None, currency: str | None) -> None:
    """Write a commented edition file, ready to play.

    It never overwrites a file.
    """
    write_edition(file, prizes, currency)
    print_paragraph(
        f"Written to {file}. Edit it as you like, and try it with: dealhouse play {file}"
    )

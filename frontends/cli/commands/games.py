import click

from engine.store.rules.setups import presets
from frontends.cli import options
from frontends.printing.tables import print_table
from frontends.printing.text import print_json


@click.command("games", epilog=options.example("games"))
@options.as_json
def command(as_json: bool) -> None:
    """List the games that can be played by name."""
    rows = [(setup.name, setup.rules.name, setup.game.describe(setup.rules)) for setup in presets()]
    if as_json:
        fields = ("name", "title", "description")
        print_json({"games": [dict(zip(fields, row, strict=True)) for row in rows]})
    else:
        print_table(["Game", "Title", "In short"], rows, left=3)

from pathlib import Path

import click

from engine.amounts.cents import to_units
from engine.errors import BadRequest, DealhouseError
from engine.store.rules.new_edition import write_edition, write_edition_of_names
from engine.store.sheets.prize_columns import Columns, UnclearColumns, is_amount
from engine.store.sheets.prize_names import read_prize_names
from engine.store.sheets.prizes import read_prizes
from frontends.cli import options
from frontends.printing.command_line import command_line
from frontends.printing.text import print_json, print_message, print_paragraph

_HOW_TO_NAME = "You can name the columns with --label, --value and --quantity."
_ABOUT_NAMES = (
    "These are names with no values, so their order is from worst to best: "
    '"{worst}" is the worst, and "{best}" is the best.'
)


@click.command(
    "new",
    epilog=options.example(
        "new party.toml",
        "new class.toml --prizes prizes.csv --currency points",
        "new fair.toml --prizes donations.xlsx --label Gift --value C",
    ),
)
@click.argument("file", type=options.PATH)
@click.option(
    "--prizes",
    metavar="SHEET",
    type=options.PATH,
    help="A CSV or xlsx file of names, values or both, and perhaps of quantities.",
)
@click.option("--label", metavar="COLUMN", help="The heading or letter of the prizes' names.")
@click.option("--value", metavar="COLUMN", help="The same, for their values.")
@click.option("--quantity", metavar="COLUMN", help="The same, for how many there are of each.")
@click.option("--currency", metavar="SIGN", help='A sign, or a word such as "points".')
@options.as_json
def command(
    file: Path, prizes: Path | None, currency: str | None, as_json: bool, **columns: str | None
) -> None:
    """Write a commented edition file, ready to play.

    It never overwrites a file. With --prizes, it says how it understood the sheet. A sheet of
    names with no values lists them from the worst to the best.
    """
    if any(columns.values()) and not prizes:
        raise BadRequest("--label, --value and --quantity name columns of the sheet in --prizes.")
    say = print_message if as_json else print_paragraph
    names, notes = read_prize_names(prizes) if prizes and not any(columns.values()) else ([], [])
    if prizes and names and not _are_amounts_in(currency, names):
        for sentence in (*notes, _ABOUT_NAMES.format(worst=names[0], best=names[-1])):
            say(sentence)
        setup = write_edition_of_names(file, prizes, names)
    else:
        try:
            prize_list = read_prizes(prizes, currency, Columns(**columns)) if prizes else None
        except UnclearColumns as error:
            raise DealhouseError(f"{error}. {_HOW_TO_NAME}") from None
        for sentence in prize_list.report if prize_list else ():
            say(sentence)
        setup = write_edition(file, prize_list, currency)
    edition = setup.rules
    if as_json:
        amounts = list(map(to_units, edition.prizes))
        print_json({"name": edition.name, "currency": edition.currency, "prizes": amounts})
        return
    print_paragraph(f"Written to {file}: {setup.game.describe(edition)}.")
    print_paragraph(f"Edit it as you like, and try it with: {command_line('play', file)}")


def _are_amounts_in(currency: str | None, names: list[str]) -> bool:
    """Whether the names are really amounts, as "5 tokens" is with `--currency tokens`."""
    return bool(currency) and 2 * sum(is_amount(name, currency) for name in names) > len(names)

import click

from engine.store.rules.setups import find_setup
from frontends.cli import options, taste_flags
from frontends.printing.progress import progress
from frontends.printing.solved import print_solved
from frontends.printing.text import fields_of, print_json
from sims.solver.value import edition_to_solve
from sims.verdict.whole_game import solve


@click.command(
    "solve", epilog=options.example("solve us", "solve uk --risk 2 --wealth 50,000 --detail")
)
@options.game
@taste_flags.risk
@taste_flags.wealth
@options.formula
@options.counter
@click.option(
    "--detail", is_flag=True, help="Also when best play deals, and the spread of winnings."
)
@options.as_json
def command(
    game: str,
    risk: float | None,
    wealth: str | None,
    banker: str | None,
    counter: bool,
    detail: bool,
    as_json: bool,
) -> None:
    """Work out what a game is worth under best play.

    The value is the sure amount that is as good as playing. It is exact for up to 26 cases, and an
    estimate beyond.
    """
    edition = edition_to_solve(
        find_setup(game, banker).with_options(**options.switches(counter=counter))
    )
    taste = taste_flags.taste_of(risk, wealth, edition.currency)
    with progress("Solving") as on_progress:
        solved = solve(edition, taste, detail=detail, on_progress=on_progress)
    if as_json:
        print_json(fields_of(solved))
    else:
        print_solved(edition, solved)

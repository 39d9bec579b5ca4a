import attrs
import click

from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from frontends.cli import options, tastes
from frontends.reports.printing import print_json
from frontends.reports.progress import Progress
from frontends.reports.solved import print_solved
from sims.solver.whole_game import solve


@click.command(
    "solve", epilog=options.example("solve us", "solve uk --risk 2 --wealth 50,000 --detail")
)
@options.game
@tastes.risk
@tastes.wealth
@options.banker
@click.option(
    "--detail", is_flag=True, help="Also when best play deals, and the spread of winnings."
)
@options.as_json
def command(
    game: str,
    risk: float | None,
    wealth: str | None,
    banker: str | None,
    detail: bool,
    as_json: bool,
) -> None:
    """Work out what a game is worth under best play.

    The value is the sure amount that is as good as playing. It is exact for up to 26 cases, and an
    estimate beyond.
    """
    edition = edition_of(find_setup(game).with_options(banker=banker).rules)
    with Progress("Solving") as progress:
        solved = solve(
            edition,
            tastes.taste_of(risk, wealth, edition.currency),
            detail=detail,
            on_progress=progress,
        )
    if as_json:
        print_json(attrs.asdict(solved))
    else:
        print_solved(edition, solved)

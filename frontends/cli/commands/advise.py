import attrs
import click

from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from frontends.cli import options, tastes
from frontends.reports.printing import print_json, print_sections
from frontends.scene.briefcases.advice import counsel
from sims.review.tastes import ComparedTastes
from sims.solver.advice import advise, position_at_offer


@click.command(
    "advise", epilog=options.example("advise us 5 750 50000 400000 1000000 --offer 200000")
)
@click.argument("game")
@click.argument("amounts", metavar="AMOUNT...", nargs=-1, required=True)
@click.option("--offer", metavar="X", help="The offer on the table. By default, the banker's own.")
@tastes.risk
@tastes.wealth
@options.banker
@options.as_json
def command(
    game: str,
    amounts: tuple[str, ...],
    offer: str | None,
    risk: float | None,
    wealth: str | None,
    banker: str | None,
    as_json: bool,
) -> None:
    """Deal or no deal? Advice on one offer.

    List every prize that is still in play, the one in the player's case included.
    """
    edition = edition_of(find_setup(game).with_options(banker=banker).rules)
    currency = edition.currency
    position = position_at_offer(
        edition, [tastes.amount_of(text, "AMOUNT", currency) for text in amounts]
    )
    cents = None if offer is None else tastes.amount_of(offer, "--offer", currency)
    taste = tastes.taste_of(risk, wealth, currency)
    taste.check_defined_for(position.prizes[0])
    if as_json:
        print_json(attrs.asdict(advise(position, taste, cents)))
        return
    judges = ComparedTastes.of(edition, risk, tastes.wealth_given(risk, wealth, taste))
    print_sections(*counsel(edition, position.prizes, cents, judges))
    tastes.remember(risk, wealth, currency)

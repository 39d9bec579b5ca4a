import click

from engine.store.rules.setups import find_setup
from frontends.cli import options, taste_flags
from frontends.printing.text import fields_of, print_json, print_report, print_sections
from frontends.screens.briefcases.advice import advice_drafts
from sims.review.tastes import ComparedTastes
from sims.solver.value import edition_to_solve
from sims.verdict.advice import Question, advise


@click.command(
    "advise", epilog=options.example("advise us 5 750 50000 400000 1000000 --offer 200000")
)
@click.argument("game")
@click.argument("amounts", metavar="AMOUNT...", nargs=-1, required=True)
@click.option("--offer", metavar="X", help="The offer on the table. By default, the banker's own.")
@taste_flags.risk
@taste_flags.wealth
@options.formula
@options.counter
@options.as_json
@options.language
def command(
    game: str,
    amounts: tuple[str, ...],
    offer: str | None,
    risk: float | None,
    wealth: str | None,
    banker: str | None,
    counter: bool,
    as_json: bool,
) -> None:
    """Deal or no deal? Advice on one offer.

    List every prize that is still in play, the one in the player's case included.
    """
    setup = find_setup(game, banker).with_options(**options.switches(counter=counter))
    edition = edition_to_solve(setup)
    currency = edition.currency
    prizes = [taste_flags.amount_of(text, "AMOUNT", currency) for text in amounts]
    cents = None if offer is None else taste_flags.amount_of(offer, "--offer", currency)
    question, taste = (
        Question.about(edition, prizes, cents),
        taste_flags.taste_of(risk, wealth, currency),
    )
    taste.check_defined_for(min(prizes))
    own = taste_flags.own_taste(risk, wealth, currency)
    if as_json:
        compared = ComparedTastes.of(edition.prizes, own).by_name.values()
        print_json(fields_of(advise(question, taste, compared)))
        return
    *_drafts, report = advice_drafts(question, own)
    print_report(report)
    print()
    print_sections(report.printed_terms)

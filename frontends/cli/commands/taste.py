import click

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_amount
from engine.errors import BadRequest
from engine.store.settings import load_settings, save_settings
from frontends.cli import options, taste_flags
from frontends.plain.quiz import take_quiz
from frontends.printing.text import print_json, print_paragraph
from frontends.screens.any_game.quiz import name_of_taste, result_of


@click.command(
    "taste",
    epilog=options.example("taste --quiz", "taste --risk 2 --wealth 50,000", "taste --forget"),
)
@taste_flags.risk
@taste_flags.wealth
@click.option("--forget", is_flag=True, help="Go back to the three typical players.")
@click.option("--quiz", is_flag=True, help="Find it by answering six questions.")
@options.as_json
@options.language
def command(
    risk: float | None, wealth: str | None, forget: bool, quiz: bool, as_json: bool
) -> None:
    """Show or set your own taste for risk.

    Advice and reviews go by it. With --json, other
    commands use their own flags alone.
    """
    if quiz and (forget or as_json or risk is not None or wealth is not None):
        raise BadRequest("--quiz takes no other flag.")
    if quiz and (taste := take_quiz()):
        save_settings(risk=taste.risk, wealth=taste.wealth)
        print_paragraph(result_of(taste))
    if forget:
        save_settings(risk=None, wealth=None)
    taste_flags.save(risk, wealth)
    settings = load_settings()
    if as_json:
        units = None if settings.wealth is None else to_units(settings.wealth)
        print_json({"risk": settings.risk, "wealth": units})
        return
    wealth_text = "not set" if settings.wealth is None else format_amount(settings.wealth, "")
    risk_text = (
        "not set"
        if settings.risk is None
        else f"{settings.risk:g} ({name_of_taste(settings.risk)})"
    )
    print_paragraph(f"Risk: {risk_text}. Wealth: {wealth_text}.")

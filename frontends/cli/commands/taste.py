import click

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_amount
from engine.store.settings import load_settings, save_settings
from frontends.cli import options, taste_flags
from frontends.reports.printing import print_json, print_paragraph


@click.command("taste", epilog=options.example("taste --risk 2 --wealth 50,000", "taste --forget"))
@taste_flags.risk
@taste_flags.wealth
@click.option("--forget", is_flag=True, help="Go back to the three typical players.")
@options.as_json
def command(risk: float | None, wealth: str | None, forget: bool, as_json: bool) -> None:
    """Show or set your own taste for risk.

    Advice gives a verdict for it, beside those for three typical players. With --json, other
    commands use their own flags alone.
    """
    if forget:
        save_settings(risk=None, wealth=None)
    taste_flags.save(risk, wealth)
    settings = load_settings()
    if as_json:
        units = None if settings.wealth is None else to_units(settings.wealth)
        print_json({"risk": settings.risk, "wealth": units})
        return
    wealth_text = "not set" if settings.wealth is None else format_amount(settings.wealth, "")
    risk_text = "not set" if settings.risk is None else f"{settings.risk:g}"
    print_paragraph(f"Risk: {risk_text}. Wealth: {wealth_text}.")

"""The flags for a taste for risk."""

import click

from engine.amounts.parsing import parse_amount
from engine.errors import BadRequest
from engine.store.settings import save_settings
from engine.words.translation import _
from frontends.printing.text import print_message
from frontends.services.preferences import taste_in_use
from sims.review.tastes import OwnTaste
from sims.taste import Taste

risk = click.option(
    "--risk",
    metavar="R",
    type=float,
    help="Risk aversion: 0 is neutral, 1 moderate and 3 cautious.",
)
wealth = click.option("--wealth", metavar="W", help="What the player owns besides the winnings.")


def taste_of(risk: float | None, wealth: str | None, currency: str | None = None) -> Taste:
    """The taste that the flags give, whatever is remembered."""
    return Taste(risk or 0.0, 0 if wealth is None else amount_of(wealth, "--wealth", currency))


def own_taste(risk: float | None, wealth: str | None, currency: str | None = None) -> OwnTaste:
    """The person's taste.

    Either flag sets all of it, so the remembered one is used only with neither.
    """
    if risk is None and wealth is None:
        return taste_in_use()
    taste = taste_of(risk, wealth, currency)
    return OwnTaste(taste.risk, taste.wealth)


def amount_of(text: str, what: str, currency: str | None) -> int:
    try:
        return parse_amount(text, currency)
    except BadRequest as error:
        raise BadRequest(f"{what}: {error}.") from None


def save(risk: float | None, wealth: str | None, currency: str | None = None) -> None:
    """Remembers a taste, in place of the whole of the last one."""
    if risk is None and wealth is None:
        return
    taste = taste_of(risk, wealth, currency)
    save_settings(risk=risk, wealth=None if wealth is None else taste.wealth)
    print_message(
        _("Advice, reviews and history will use this taste. To clear it: dealhouse taste --forget")
    )

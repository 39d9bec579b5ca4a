"""The formal side of advice: the break-even risk, and the value of playing on for each taste."""

from engine.amounts.formatting import format_estimate
from engine.core.header import Occupant
from engine.games.briefcases.edition import Edition
from engine.words.language import format_number
from engine.words.text import format_percent
from engine.words.translation import N_, _
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import ComparedTastes
from sims.solver.advice import Advice, advise, worth_of_coin_toss
from sims.solver.position import Position
from sims.solver.value import is_tie, play_on
from sims.taste import Taste

_PLAYERS = {
    "neutral": N_("Neutral"),
    "moderate": N_("Moderate"),
    "cautious": N_("Cautious"),
    "own": N_("You"),
}


def advice_terms(
    position: Position, offer: int, tastes: ComparedTastes, banker: Occupant | None
) -> Section:
    edition, advice = (
        position.edition,
        advise(position, Taste(0, tastes.quoted_wealth), offer, banker),
    )
    verdicts = [
        (_who(name, tastes, edition), _verdict(position, advice.offer, taste))
        for name, taste in tastes.by_name.items()
    ]
    notes = [("", note) for note in (_next_offer(advice), *advice.caveats)]
    heading = _("Advice on {offer}", offer=edition.money(advice.offer))
    return Section(heading, (("", _lead(advice, position)), *verdicts, *notes))


def coin_toss(taste: Taste, position: Position) -> dict[str, str]:
    """A taste as a choice that anyone can picture: a sure amount, and a toss that is as good."""
    money, prizes = position.edition.money, position.prizes
    sure = worth_of_coin_toss(position, taste)
    return {"sure": money(sure), "low": money(prizes[0]), "high": money(prizes[-1])}


def _who(name: str, tastes: ComparedTastes, edition: Edition) -> str:
    taste = tastes.by_name[name]
    form = _("{player} (risk {risk}, wealth {wealth})")
    if name != "own" and taste.wealth == tastes.quoted_wealth:
        form = _("{player} (risk {risk})")
    risk, wealth = format_number(taste.risk), edition.money(taste.wealth)
    return form.format(player=_(_PLAYERS[name]), risk=risk, wealth=wealth)


def _verdict(position: Position, offer: float, taste: Taste) -> str:
    if not taste.is_defined_for(position.prizes[0]):
        return _("no verdict: with a prize of zero, this taste needs some wealth")
    value = play_on(position, taste)
    worth = format_estimate(value, position.edition.currency)
    if is_tie(offer, value):
        return _("A TIE: playing on is worth {worth}", worth=worth)
    if offer > value:
        return _("DEAL: playing on is worth {worth}", worth=worth)
    return _("NO DEAL: playing on is worth {worth}", worth=worth)


def _lead(advice: Advice, position: Position) -> str:
    risk, wealth = advice.break_even_risk, position.edition.money(advice.wealth)
    if advice.tie:
        return _("It is a tie: on average, playing on is worth the same as the offer.")
    if risk is None and advice.advice == "deal":
        if advice.offer >= position.prizes[-1]:
            return _("Deal: the offer is as much as any prize left.")
        return _("Deal, at any believable taste for risk, with wealth of {wealth}.", wealth=wealth)
    if risk is None:
        if advice.offer <= position.prizes[0]:
            return _("No deal: every prize left is as much as the offer.")
        return _(
            "No deal, at any believable degree of caution, with wealth of {wealth}.", wealth=wealth
        )
    measure = _(
        "break-even risk {risk}, with wealth of {wealth}",
        risk=format_number(risk, 2),
        wealth=wealth,
    )
    if risk <= 0:
        return _("Deal, unless you love a gamble for its own sake ({measure}).", measure=measure)
    return _(
        "Deal only if you would take a sure {sure} over a coin toss for {low} or {high} "
        "({measure}).",
        measure=measure,
        **coin_toss(Taste(risk, int(advice.wealth)), position),
    )


def _next_offer(advice: Advice) -> str:
    chance = advice.next_offer_higher
    if chance is None:
        return _("This is the last offer.")
    percent = format_percent(chance)
    if chance not in (0, 1):
        percent = format_percent(min(max(chance, 0.001), 0.999), 1)
    return _("The chance that the next offer is higher is {percent}.", percent=percent)

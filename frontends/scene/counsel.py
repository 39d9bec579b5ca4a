"""Advice in plain words. It imports NumPy, so a screen asks for it in the background."""

from collections.abc import Iterator

from engine.games.briefcases.edition import Edition
from engine.money import format_estimate
from frontends.scene.pages import Section
from frontends.scene.tastes import Audience
from sims.solver.advice import Advice, advise
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste


def counsel(
    edition: Edition, prizes: tuple[int, ...], offer: int | None, audience: Audience
) -> Iterator[tuple[Section, ...]]:
    position = Position(edition, prizes)
    advice = advise(position, Taste(0, audience.wealth), offer)
    cents = round(100 * advice.offer)
    verdicts = []
    for name, taste in audience.tastes.items():
        who = f"{name} (risk {taste.risk:g})"
        if taste.risk >= 1 and taste.wealth + prizes[0] == 0:
            verdicts.append((who, "no verdict: with a prize of zero, set some --wealth"))
            continue
        value = play_on(position, taste)
        choice = "DEAL" if is_as_good(cents, value) else "NO DEAL"
        verdicts.append(
            (who, f"{choice}: playing on is worth {format_estimate(value, edition.currency)}")
        )
    notes = [("", note) for note in (_next_offer(advice), *advice.caveats)]
    lead = ("", _lead(advice, edition, audience.wealth))
    yield (Section(f"Advice on {edition.money(cents)}", (lead, *verdicts, *notes)),)


def coin_toss(risk: float, wealth: int, edition: Edition) -> str:
    """A risk aversion as a choice that anyone can picture."""
    top = edition.prizes[-1]
    utility = Utility(Taste(risk, wealth), 0, top)
    sure = round(utility.sure_amount(utility([0, top]).mean()))
    rounded = round(sure, min(0, 2 - len(str(sure))))
    return f"a sure {edition.money(rounded)} over a coin toss for {edition.money(top)}"


def _lead(advice: Advice, edition: Edition, wealth: int) -> str:
    risk = advice.break_even_risk
    if risk is None:
        if advice.advice == "deal":
            return "Deal, however much you love a gamble: playing on is not worth more to anyone."
        return "No deal, however cautious you are: playing on is worth more to anyone."
    measure = f"break-even risk {risk:.2f}, with wealth of {edition.money(wealth)}"
    if risk <= 0:
        return f"Deal, unless you love a gamble for its own sake ({measure})."
    return f"Deal only if you would take {coin_toss(risk, wealth, edition)} ({measure})."


def _next_offer(advice: Advice) -> str:
    chance = advice.next_offer_higher
    if chance is None:
        return "This is the last offer."
    percent = f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.001), 0.999):.1%}"
    return f"The chance that the next offer is higher is {percent}."

"""Advice in plain words. It imports NumPy, so a screen asks for it in the background."""

from collections.abc import Iterator

from engine.amounts.formatting import format_estimate
from engine.games.briefcases.edition import Edition
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import ComparedTastes
from sims.solver.advice import Advice, advise
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste


def counsel(
    edition: Edition, prizes: tuple[int, ...], offer: int | None, judges: ComparedTastes
) -> Iterator[tuple[Section, ...]]:
    position = Position(edition, prizes)
    advice = advise(position, Taste(0, judges.judged_at), offer)
    cents = round(100 * advice.offer)
    verdicts = []
    for name, taste in judges.tastes.items():
        who = judges.describe(name, edition)
        if not taste.is_defined_for(prizes[0]):
            verdicts.append((who, "no verdict: with a prize of zero, set some --wealth"))
            continue
        value = play_on(position, taste)
        choice = "DEAL" if is_as_good(cents, value) else "NO DEAL"
        verdicts.append(
            (who, f"{choice}: playing on is worth {format_estimate(value, edition.currency)}")
        )
    notes = [("", note) for note in (_next_offer(advice), *advice.caveats)]
    lead = ("", _lead(advice, position, judges.judged_at))
    yield (Section(f"Advice on {edition.money(cents)}", (lead, *verdicts, *notes)),)


def coin_toss(taste: Taste, position: Position) -> tuple[str, str]:
    """A taste as a choice that anyone can picture: a sure amount, and a toss that is as good."""
    low, high, money = position.prizes[0], position.prizes[-1], position.edition.money
    utility = Utility(taste, low, high)
    sure = round(utility.sure_amount(utility([low, high]).mean()))
    to_three_digits = round(sure, min(0, 3 - len(str(sure))))
    return money(to_three_digits), f"a coin toss for {money(low)} or {money(high)}"


def _lead(advice: Advice, position: Position, wealth: int) -> str:
    risk, money, offer = advice.break_even_risk, position.edition.money, 100 * advice.offer
    if risk is None and advice.advice == "deal":
        if offer >= position.prizes[-1]:
            return "Deal: the offer is as much as any prize left."
        return f"Deal, at any believable taste for risk, with wealth of {money(wealth)}."
    if risk is None:
        if offer <= position.prizes[0]:
            return "No deal: every prize left is as much as the offer."
        return f"No deal, at any believable degree of caution, with wealth of {money(wealth)}."
    measure = f"break-even risk {risk:.2f}, with wealth of {money(wealth)}"
    if risk <= 0:
        return f"Deal, unless you love a gamble for its own sake ({measure})."
    sure, toss = coin_toss(Taste(risk, wealth), position)
    return f"Deal only if you would take a sure {sure} over {toss} ({measure})."


def _next_offer(advice: Advice) -> str:
    chance = advice.next_offer_higher
    if chance is None:
        return "This is the last offer."
    percent = f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.001), 0.999):.1%}"
    return f"The chance that the next offer is higher is {percent}."


def worth_of_playing_on(
    edition: Edition, prizes: tuple[int, ...], judges: ComparedTastes
) -> Iterator[tuple[Section, ...]]:
    """For a host who must make an offer."""
    position, tastes = Position(edition, prizes), judges.tastes
    neutral, cautious = (
        format_estimate(play_on(position, tastes[name]), edition.currency)
        for name in ("Neutral", "Cautious")
    )
    about = "" if position.is_exact else "about "
    yield (
        Section(
            "", (("", f"Playing on is worth {about}{neutral}, or {cautious} to the cautious."),)
        ),
    )

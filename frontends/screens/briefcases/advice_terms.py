"""The formal side of advice: the break-even risk, and the value of playing on for each taste."""

from math import inf

from engine.amounts.formatting import format_estimate
from engine.games.briefcases.edition import Edition
from engine.words.language import format_number
from engine.words.text import format_percent
from engine.words.translation import N_, _
from frontends.screens.toolkit.pages import Section
from sims.review.tastes import ComparedTastes
from sims.solver.position import Position
from sims.solver.value import is_tie
from sims.taste import Taste
from sims.verdict.advice import Question, worth_of_coin_toss
from sims.verdict.answers import Verdict
from sims.verdict.break_even import break_even_risk
from sims.verdict.next_offer import likely_range, next_offers
from sims.verdict.situation import Situation

_PLAYERS = {
    "neutral": N_("Neutral"),
    "moderate": N_("Moderate"),
    "cautious": N_("Cautious"),
    "own": N_("You"),
}
_PLAYERS_IN_WORDS = {
    "neutral": N_("Neutral (fears no risk)"),
    "moderate": N_("Moderate (some caution)"),
    "cautious": N_("Cautious (avoids risk)"),
    "own": N_("You"),
}


def advice_terms(question: Question, tastes: ComparedTastes, quotes_risk: bool) -> Section:
    situation, edition = question.situation, question.edition
    verdicts = [
        (_who(name, tastes, edition, quotes_risk), _verdict(situation, taste))
        for name, taste in tastes.by_name.items()
    ]
    said_already = question.main_caveats[:1]
    notes = [_next_offer(question), *(one for one in question.caveats if one not in said_already)]
    rows = (("", _lead(situation, tastes)), *verdicts, *(("", note) for note in notes if note))
    return Section(_("Advice on {offer}", offer=edition.money(situation.offer)), rows)


def coin_toss(taste: Taste, position: Position) -> dict[str, str]:
    """A taste as a choice that anyone can picture: a sure amount, and a toss that is as good."""
    money, prizes = position.edition.money, position.prizes
    sure = worth_of_coin_toss(position, taste)
    return {"sure": money(sure), "low": money(prizes[0]), "high": money(prizes[-1])}


def _who(name: str, tastes: ComparedTastes, edition: Edition, quotes_risk: bool) -> str:
    if not quotes_risk:
        return _(_PLAYERS_IN_WORDS[name])
    taste = tastes.by_name[name]
    form = _("{player} (risk {risk}, wealth {wealth})")
    if name != "own" and taste.wealth == tastes.quoted_wealth:
        form = _("{player} (risk {risk})")
    risk, wealth = format_number(taste.risk), edition.money(taste.wealth)
    return form.format(player=_(_PLAYERS[name]), risk=risk, wealth=wealth)


def _verdict(situation: Situation, taste: Taste) -> str:
    if not taste.is_defined_for(situation.position.prizes[0]):
        return _("no verdict: with a prize of zero, this taste needs some wealth")
    verdict, edition = Verdict.on(situation, taste), situation.edition
    worth = format_estimate(verdict.play_on, edition.currency)
    if counter := verdict.better_counter:
        price = edition.money(counter.price)
        return _("ASK FOR {price}: playing on is worth {worth}", price=price, worth=worth)
    if is_tie(situation.offer, verdict.play_on):
        return _("A TIE: playing on is worth {worth}", worth=worth)
    if verdict.should_deal:
        return _("DEAL: playing on is worth {worth}", worth=worth)
    return _("NO DEAL: playing on is worth {worth}", worth=worth)


def _lead(situation: Situation, tastes: ComparedTastes) -> str:
    """The break-even risk, as a choice that anyone can picture."""
    position, offer = situation.position, situation.offer
    known = [taste for taste in tastes.quoted if taste.is_defined_for(position.prizes[0])]
    risk = break_even_risk(situation, tastes.quoted_wealth, known)
    if risk == 0:
        return _("It is a tie: on average, playing on is worth the same as the offer.")
    if risk == -inf and offer >= position.prizes[-1]:
        return _("Deal: the offer is as much as any prize left.")
    if risk == -inf:
        return _("The offer beats playing on, however much you like a gamble.")
    if risk == inf and offer <= position.prizes[0]:
        return _("No deal: every prize left is as much as the offer.")
    if risk == inf:
        return _("Playing on beats the offer, however cautious you are.")
    if risk < 0:
        return _("The offer beats playing on, unless you love a gamble for its own sake.")
    return _(
        "Deal only if you would take a sure {sure} over a coin toss for {low} or {high}.",
        **coin_toss(Taste(risk, tastes.quoted_wealth), position),
    )


def _next_offer(question: Question) -> str:
    situation, money = question.situation, question.edition.money
    if not situation.position.later_rounds:
        return _("This is the last offer.")
    if not question.knows_next_offers:
        return ""
    spread = next_offers(situation)
    chance, (low, high) = spread.share_between(situation.offer + 1, inf), likely_range(spread)
    return _(
        "The chance that the next offer is higher is {percent}. At least nine times in ten it is "
        "from {low} to {high}.",
        percent=format_percent(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)),
        low=money(low),
        high=money(high),
    )

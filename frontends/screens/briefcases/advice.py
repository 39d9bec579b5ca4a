"""Advice in plain words. It imports NumPy, so a screen runs it as a task."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

from attrs import frozen

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_estimate, format_short
from engine.core.header import PERSON
from engine.games.briefcases.view import View
from engine.words.language import decimal_mark
from engine.words.text import format_percent
from engine.words.translation import _
from frontends.screens.briefcases import reasons
from frontends.screens.briefcases.advice_terms import advice_terms
from frontends.screens.toolkit.report import Bar, Report
from sims.review.tastes import ComparedTastes, OwnTaste
from sims.solver.outcomes import Spread
from sims.solver.position import Position
from sims.solver.value import is_tie
from sims.verdict.advice import Question
from sims.verdict.answers import Verdict
from sims.verdict.next_offer import next_offers
from sims.verdict.situation import Situation, is_lifelike
from sims.verdict.worth import worth_of


@frozen
class Explanation:
    move: str
    """The advised move, as it would be typed."""
    headline: str
    reason: str


def explanation(question: Question, own: OwnTaste) -> Explanation:
    verdict = _verdict(question, own)
    return Explanation(
        _move(question, verdict), _headline(question, verdict), _reason(question, verdict)
    )


def advice_drafts(question: Question, own: OwnTaste) -> Iterator[Report]:
    situation, tastes = question.situation, ComparedTastes.of(question.edition.prizes, own)
    position, verdict = situation.position, _verdict(question, own)
    lines = (_reason(question, verdict), *question.main_caveats[:1])
    report = Report(_headline(question, verdict), lines, progress=0.5)
    if counter := verdict.better_counter:
        report = report._replace(amount=counter.price)
    if not position.later_rounds or question.knows_next_offers:
        about = _("The next offer could be") if position.later_rounds else _("Your case could hold")
        bars = _bars(position, next_offers(situation), situation.offer)
        report = report._replace(bars=bars, about_bars=about)
    yield report
    for taste in tastes.by_name.values():  # one at a time, so that other work can come between
        if taste.is_defined_for(position.prizes[0]):
            worth_of(situation, taste)
            yield report
    yield report._replace(
        terms=(advice_terms(question, tastes, quotes_risk=False),),
        printed_terms=(advice_terms(question, tastes, quotes_risk=True),),
        progress=1,
    )


def worth_of_playing_on(view: View, own: OwnTaste) -> Iterator[str]:
    """Yields a sentence on what playing on is worth, for a host who must make an offer."""
    situation = Situation.in_game(view, PERSON)
    tastes = ComparedTastes.of(view.edition.prizes, own).typical
    values = {
        name: format_estimate(worth_of(situation, tastes[name]).play_on, view.edition.currency)
        for name in ("neutral", "cautious")
    }
    sentence = _("Playing on is worth about {neutral}, or {cautious} to the cautious.")
    if situation.position.is_exact:
        sentence = _("Playing on is worth {neutral}, or {cautious} to the cautious.")
    yield sentence.format(**values)


def _verdict(question: Question, own: OwnTaste) -> Verdict:
    tastes = ComparedTastes.of(question.edition.prizes, own)
    return Verdict.on(question.situation, tastes.main_for(question.situation.position.prizes[0]))


def _move(question: Question, verdict: Verdict) -> str:
    if counter := verdict.better_counter:
        return f"counter {to_units(counter.price)}".replace(".", decimal_mark() or ".")
    if question.is_gamble:
        return "stick" if verdict.should_deal else "gamble"
    return "deal" if verdict.should_deal else "no deal"


def _headline(question: Question, verdict: Verdict) -> str:
    if counter := verdict.better_counter:
        return _("Ask for {price}.", price=question.edition.money(counter.price))
    if is_tie(question.situation.offer, verdict.play_on):
        return _("It is a tie.")
    if question.is_gamble:
        return _("Stick.") if verdict.should_deal else _("Gamble.")
    return _("Deal.") if verdict.should_deal else _("No deal.")


def _reason(question: Question, verdict: Verdict) -> str:
    situation, should_take = question.situation, verdict.should_deal
    position, offer = situation.position, situation.offer
    if counter := verdict.better_counter:
        often = reasons.how_often(counter.chance)
        return _("{often} the banker agrees. If he does not, you play on.", often=often)
    if not position.later_rounds:
        explain = reasons.about_case
    elif not question.knows_next_offers:
        return reasons.about_prizes(position.prizes, offer, should_take)
    elif is_lifelike(position.edition) or not position.is_exact:
        explain = reasons.about_likely_next_offer
    else:
        explain = reasons.about_exact_next_offer
    return explain(next_offers(situation), offer, should_take, position.edition.money)


def _bars(position: Position, spread: Spread, offer: int) -> tuple[Bar, ...]:
    """Up to four ranges of amounts, half of them above the offer."""
    currency = position.edition.currency
    middles = (spread.amounts[0] + offer) / 2, (spread.amounts[-1] + offer) / 2
    edges = sorted({0, min(middles[0], offer), offer + 1, max(middles[1], offer + 1), inf})
    bars = []
    for low, high in reversed(list(pairwise(edges))):
        if len(inside := spread.amounts[(spread.amounts >= low) & (spread.amounts < high)]):
            ends = dict.fromkeys(
                format_short(int(end), currency) for end in (inside[0], inside[-1])
            )
            share = spread.share_between(low, high)
            figure = format_percent(share) if share >= 0.005 else f"<{format_percent(0.01)}"
            bars.append(Bar("–".join(ends), share, figure, "good" if low > offer else "bad"))
    return tuple(bars)

"""Advice in plain words. It imports NumPy, so a screen runs it as a task."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise
from math import inf

from engine.amounts.formatting import format_estimate, format_short
from engine.core.header import Occupant
from engine.games.briefcases.edition import Edition
from engine.words.text import format_percent
from engine.words.translation import _, ngettext
from frontends.scene.briefcases.advice_terms import advice_terms
from frontends.scene.toolkit.report import Bar, Report
from sims.review.tastes import ComparedTastes, OwnTaste
from sims.solver.advice import next_offers
from sims.solver.counter import counter_value
from sims.solver.outcomes import Spread
from sims.solver.position import Position
from sims.solver.value import caveats, is_as_good, is_tie, play_on

Money = Callable[[float], str]


def advice_drafts(
    edition: Edition,
    prizes: tuple[int, ...],
    offer: int,
    own: OwnTaste,
    banker: Occupant | None = None,
    can_counter: bool = False,
    is_gamble: bool = False,
) -> Iterator[Report]:
    position, tastes = Position(edition, prizes), ComparedTastes.of(edition.prizes, own)
    taste = tastes.main if tastes.main.is_defined_for(prizes[0]) else tastes.typical["moderate"]
    value, spread, money = play_on(position, taste), next_offers(position), edition.money
    take, refuse = (_("Stick."), _("Gamble.")) if is_gamble else (_("Deal."), _("No deal."))
    should_take = offer >= value
    verdict = _("It is a tie.") if is_tie(offer, value) else take if should_take else refuse
    reason = (_about_next_offer if position.later_rounds else _about_case)(
        spread, offer, should_take, money
    )
    counter = counter_value(position, taste, offer, value) if can_counter else None
    if counter and not is_as_good(max(offer, value), counter.value):
        verdict, reason = (
            _("Ask for {price}.", price=money(counter.price)),
            _(
                "{often} the banker agrees. If he does not, you play on.",
                often=_how_often(counter.chance),
            ),
        )
    lines = [reason, *caveats(position, banker)[:1]]
    about = _("The next offer could be") if position.later_rounds else _("Your case could hold")
    bars = _bars(position, spread, offer)
    report = Report(verdict, tuple(lines), bars=bars, about_bars=about, progress=0.5)
    yield report
    yield report._replace(terms=(advice_terms(position, offer, tastes, banker),), progress=1)


def worth_of_playing_on(edition: Edition, prizes: tuple[int, ...], own: OwnTaste) -> Iterator[str]:
    """For a host who must make an offer."""
    position, tastes = Position(edition, prizes), ComparedTastes.of(edition.prizes, own).typical
    values = {
        name: format_estimate(play_on(position, tastes[name]), edition.currency)
        for name in ("neutral", "cautious")
    }
    sentence = _("Playing on is worth about {neutral}, or {cautious} to the cautious.")
    if position.is_exact:
        sentence = _("Playing on is worth {neutral}, or {cautious} to the cautious.")
    yield sentence.format(**values)


def _about_next_offer(spread: Spread, offer: int, should_take: bool, money: Money) -> str:
    higher, lower = spread.share_between(offer + 1, inf), spread.share_between(0, offer)
    ends = {"low": money(spread.amounts[0]), "high": money(spread.amounts[-1])}
    if should_take and not higher:
        return _("The next offer cannot be higher than this one.")
    if should_take and lower >= 0.5:
        sentence = _("{often} the next offer is lower, and it could drop to {low}.")
        return sentence.format(often=_how_often(lower), **ends)
    if should_take:
        return _("The next offer may be higher, but not by enough to risk a drop to {low}.", **ends)
    if not lower:
        return _("The next offer cannot be lower, and it could reach {high}.", **ends)
    if higher >= 0.5:
        sentence = _("{often} the next offer is higher, and at worst it drops to {low}.")
        return sentence.format(often=_how_often(higher), **ends)
    return _(
        "The next offer may be lower, but it could reach {high}, which is worth the risk.", **ends
    )


def _about_case(spread: Spread, offer: int, should_take: bool, money: Money) -> str:
    low, high = spread.amounts[0], spread.amounts[-1]
    if offer >= high:
        return _("Your case cannot hold more than {offer}.", offer=money(offer))
    if should_take:
        return _("Half the time your case holds only {low}.", low=money(low))
    if offer <= low:
        return _("Your case holds at least {low}.", low=money(low))
    return _("Half the time your case holds {high}, which is worth the risk.", high=money(high))


def _how_often(chance: float) -> str:
    if not 0.08 < chance < 0.92:
        return _("Almost always") if chance > 0.5 else _("Once in a while")
    fractions = (Fraction(round(chance * size), size) for size in (2, 3, 4, 5, 10))
    times = min(fractions, key=lambda fraction: abs(fraction - chance))
    return ngettext(
        "{count} time in {total}",
        "{count} times in {total}",
        times.numerator,
        total=times.denominator,
    )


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

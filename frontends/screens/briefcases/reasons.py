"""Why an answer is the better one, in a sentence."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import inf

from engine.words.text import format_percent
from engine.words.translation import _, ngettext
from sims.solver.outcomes import Spread
from sims.verdict.next_offer import likely_range

Money = Callable[[float], str]


def about_exact_next_offer(spread: Spread, offer: int, should_take: bool, money: Money) -> str:
    """The reason, when every possible next offer is known."""
    higher, lower = spread.share_between(offer + 1, inf), spread.share_between(0, offer)
    ends = {"low": money(spread.amounts[0]), "high": money(spread.amounts[-1])}
    if should_take and not higher:
        return _("The next offer cannot be higher than this one.")
    if should_take and lower >= 0.5:
        sentence = _("{often} the next offer is lower, and it could drop to {low}.")
        return sentence.format(often=how_often(lower), **ends)
    if should_take:
        return _("The next offer may be higher, but not by enough to risk a drop to {low}.", **ends)
    if not lower:
        return _("The next offer cannot be lower, and it could reach {high}.", **ends)
    if higher >= 0.5:
        sentence = _("{often} the next offer is higher, and at worst it drops to {low}.")
        return sentence.format(often=how_often(higher), **ends)
    return _(
        "The next offer may be lower, but it could reach {high}, which is worth the risk.", **ends
    )


def about_likely_next_offer(spread: Spread, offer: int, should_take: bool, money: Money) -> str:
    """The reason, when the next offers are only sampled, so that their ends are not certain."""
    higher, (low, high) = spread.share_between(offer + 1, inf), likely_range(spread)
    ends = {"low": money(low), "high": money(high), "often": how_often(max(higher, 1 - higher))}
    if higher >= 0.5 and should_take:
        chance = _("{often} the next offer is higher, but not by enough for the risk.", **ends)
    elif higher >= 0.5:
        chance = _("{often} the next offer is higher.", **ends)
    elif should_take:
        chance = _("{often} the next offer is no higher.", **ends)
    else:
        chance = _("{often} the next offer is no higher, but the risk is worth taking.", **ends)
    return chance + " " + _("Usually it is {low} to {high}.", **ends)


def about_case(spread: Spread, offer: int, should_take: bool, money: Money) -> str:
    low, high = spread.amounts[0], spread.amounts[-1]
    if offer >= high:
        return _("Your case cannot hold more than {offer}.", offer=money(offer))
    if should_take:
        return _("Half the time your case holds only {low}.", low=money(low))
    if offer <= low:
        return _("Your case holds at least {low}.", low=money(low))
    return _("Half the time your case holds {high}, which is worth the risk.", high=money(high))


def how_often(chance: float) -> str:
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


def about_prizes(prizes: Sequence[int], offer: float, should_take: bool) -> str:
    """A reason from the prizes alone, which needs to know nothing of the banker."""
    better = sum(prize > offer for prize in prizes)
    if not better:
        return _("No prize left beats the offer.")
    if should_take or 2 * better > len(prizes):
        return ngettext(
            "{count} of the {total} prizes left beats the offer.",
            "{count} of the {total} prizes left beat the offer.",
            better,
            total=len(prizes),
        )
    share = format_percent(offer * len(prizes) / sum(prizes))
    return _("The offer is {share} of the average prize left.", share=share)

"""From a tournament's totals to a table in which a rank means something."""

from math import inf, sqrt

from attrs import frozen

from engine.amounts.cents import Cents
from sims.intervals import t_95
from sims.solver.outcomes import Spread
from sims.taste import Taste
from sims.tournaments.tally import Tally
from sims.tournaments.tournament import Totals


@frozen
class Standing:
    """One bot's row in the table. Intervals are 95% ones, and one game gives no interval."""

    rank: int
    name: str
    games: int
    mean: Cents
    stderr: Cents | None
    mean_low: Cents | None
    mean_high: Cents | None
    q05: Cents
    q25: Cents
    median: Cents
    q75: Cents
    q95: Cents
    certainty_equivalent: Cents | None
    """The sure amount, or None if the bot has lost all of the wealth that it is judged by."""
    deal_rate: float
    mean_deal_round: float | None
    deal_rates: tuple[float, ...]
    """The share of games that ended in a deal in each round."""
    behind_best: Cents
    """The mean difference from the best bot, on the same layouts."""
    behind_best_low: Cents | None
    behind_best_high: Cents | None
    seed: int


def standings(totals: Totals, taste: Taste, seed: int) -> list[Standing]:
    """Ranks the bots. One ranks below others only if each is shown to beat it and all after it."""
    names = sorted(totals.tallies, key=lambda name: -totals.tallies[name].total)
    rows, rank = [], 1
    for place, name in enumerate(names):
        if all(is_shown_to_beat(totals, a, b) for a in names[:place] for b in names[place:]):
            rank = place + 1
        rows.append(
            _standing(rank, name, totals.tallies[name], _gap(totals, names[0], name), taste, seed)
        )
    return rows


def is_shown_to_beat(totals: Totals, above: str, below: str) -> bool:
    """Whether one bot wins more than another, by the 95% interval of their paired difference."""
    gap, reach = _gap(totals, above, below)
    return gap > reach


def _gap(totals: Totals, above: str, below: str) -> tuple[float, float]:
    """The mean difference in cents, and the half-width of its interval."""
    games = totals.tallies[above].games
    difference = totals.tallies[above].total - totals.tallies[below].total
    if games < 2:
        return difference, inf
    squares = max(0, totals.gaps[frozenset((above, below))] * games - difference**2)
    return difference / games, t_95(games - 1) * sqrt(squares / (games - 1)) / games


def _sure_amount(spread: Spread, taste: Taste) -> float | None:
    """The sure amount of some winnings.

    The worst loss is taken from the wealth, as utility has none.
    """
    loss = max(0, -int(spread.amounts[0]))
    if (loss and loss >= taste.wealth) or not taste.is_defined_for(spread.amounts[0]):
        return None
    shifted = Spread(spread.amounts + loss, spread.weights)
    return shifted.sure_amount(Taste(taste.risk, taste.wealth - loss)) - loss


def _standing(
    rank: int, name: str, tally: Tally, gap: tuple[float, float], taste: Taste, seed: int
) -> Standing:
    games, spread = tally.games, tally.spread
    mean = tally.total / games
    stderr = spread.deviation / sqrt(games - 1) if games > 1 else None
    deals: list[int] = tally.deals[1:].tolist()
    q05, q25, median, q75, q95 = map(spread.quantile, (0.05, 0.25, 0.5, 0.75, 0.95))
    return Standing(
        rank,
        name,
        games,
        mean,
        stderr,
        None if stderr is None else mean - t_95(games - 1) * stderr,
        None if stderr is None else mean + t_95(games - 1) * stderr,
        q05,
        q25,
        median,
        q75,
        q95,
        certainty_equivalent=_sure_amount(spread, taste) if taste.risk else mean,
        deal_rate=sum(deals) / games,
        mean_deal_round=sum(n * count for n, count in enumerate(deals, 1)) / sum(deals)
        if any(deals)
        else None,
        deal_rates=tuple(count / games for count in deals),
        behind_best=float(gap[0]),
        behind_best_low=None if stderr is None else gap[0] - gap[1],
        behind_best_high=None if stderr is None else gap[0] + gap[1],
        seed=seed,
    )

"""What an edition can cost its host."""

from functools import lru_cache

from engine.games.briefcases.bankers.share import ShareBanker
from engine.games.briefcases.edition import Edition
from sims.taste import Taste


@lru_cache(maxsize=8)
def costs_of(edition: Edition) -> tuple[float, int]:
    """The mean winnings of best play, which no player can beat, and the most that a game pays."""
    banker, prizes = edition.banker.steady, edition.prizes
    offers = (banker.offer(n, prizes[-left:]) for n, left in enumerate(edition.left_at_offer, 1))
    worst = max(prizes[-1], *offers)
    if isinstance(banker, ShareBanker) and max(banker.percent) <= 100:
        return edition.mean, worst  # only the rounding of offers could add to it
    from sims.verdict.whole_game import solve

    return solve(edition, Taste()).value, worst

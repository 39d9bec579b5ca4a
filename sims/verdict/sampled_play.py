"""How best play turns out against the lifelike banker, or with a counter-offer, by playing it."""

import numpy as np

from engine.core.dealer import Draw
from engine.games.briefcases.edition import Edition
from sims.array_dealer import ArrayDealer
from sims.lifelike.offers import each_lifelike_offer
from sims.solver.batch import each_offer
from sims.solver.counter import best_counters
from sims.solver.outcomes import Outcomes, Spread
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.policies import policy_for
from sims.verdict.situation import is_lifelike

_GAMES = 50_000


def sampled_outcomes(edition: Edition, taste: Taste) -> Outcomes:
    """Plays a fixed sample of games, none of which a policy was fitted to."""
    start, policy = Position.start_of(edition), policy_for(edition, taste)
    random, utility = np.random.Generator(np.random.PCG64(1)), start.utility(taste)
    layouts = ArrayDealer(1).deal(Draw("layout", 0, edition.cases, edition.cases), _GAMES)
    if is_lifelike(edition):
        normals = random.standard_normal((len(edition.rounds), _GAMES))
        offers = each_lifelike_offer(edition, layouts, normals)
    else:
        offers = each_offer(start, layouts)
    winnings = np.array(edition.prizes, np.float64)[layouts[0]]
    is_playing, has_counter = np.ones(_GAMES, bool), np.full(_GAMES, edition.counter)
    deal_rates = {}
    for views in offers:
        refused, offer = policy.play_on(views), views.offer.astype(np.float64)
        play_on = np.where(has_counter, policy.play_on(views, has_counter=True), refused)
        deals = offer >= play_on
        if has_counter.any():
            prices, chances, utilities = best_counters(utility, offer, views.mean, refused)
            counters = has_counter & (utilities > utility(np.maximum(offer, play_on)))
            deals = np.where(counters, random.random(_GAMES) < chances, deals)
            offer, has_counter = np.where(counters, prices.round(), offer), has_counter & ~counters
        deals &= is_playing
        winnings[deals], is_playing[deals] = offer[deals], False
        deal_rates[views.round] = float(deals.mean())
    return Outcomes(deal_rates, Spread.of(winnings), float(winnings.mean()))

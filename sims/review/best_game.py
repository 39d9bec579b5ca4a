"""How a finished game would have gone under best play."""

from collections.abc import Iterable, Iterator

from engine.games.briefcases.view import View
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.advice import usual_offer
from sims.verdict.answers import Verdict
from sims.verdict.situation import Situation


def best_game(view: View, taste: Taste) -> tuple[int | None, int]:
    """The round in which best play deals, if any, and what it wins from a formula's offers.

    It holds the player's case, and opens the others in the order in which they were opened.
    """
    return best_game_on(view, _usual_offers(view, taste))


def best_game_on(view: View, offers: Iterable[tuple[int, bool]]) -> tuple[int | None, int]:
    """The round of best play's deal and its winnings, given each offer and whether it is taken."""
    for number, (offer, should_deal) in enumerate(offers, 1):
        if should_deal:
            return number, offer
    return None, view.opened[-1].amount


def _usual_offers(view: View, taste: Taste) -> Iterator[tuple[int, bool]]:
    edition = view.edition
    for left in edition.left_at_offer:
        prizes = tuple(edition.prizes[place] for place in view.in_play_with(left))
        position = Position(edition, prizes)
        offer = usual_offer(position)
        yield offer, Verdict.on(Situation.at_offer(position, offer), taste).should_deal

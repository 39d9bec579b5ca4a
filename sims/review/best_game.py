"""How a finished game would have gone under best play."""

from engine.games.briefcases.view import View
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.advice import usual_offer
from sims.verdict.answers import Verdict
from sims.verdict.situation import Situation


def best_game(view: View, taste: Taste) -> tuple[int | None, int]:
    """The round of its deal, if any, and its winnings, against a banker who does not vary.

    It holds the player's case, and opens the others in the order in which they were opened.
    """
    edition = view.edition
    for number, left in enumerate(edition.left_at_offer, 1):
        prizes = tuple(edition.prizes[place] for place in view.in_play_with(left))
        offer = usual_offer(Position(edition, prizes))
        if Verdict.on(Situation.at_offer(Position(edition, prizes), offer), taste).should_deal:
            return number, offer
    return None, view.opened[-1].amount

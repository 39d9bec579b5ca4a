"""How often real contestants took each kind of offer, and how often a room did.

The figures come from 47 US games collected by Post, van den Assem, Baltussen and Thaler (American
Economic Review 98(1), 2008), and 359 UK games recorded by dond.co.uk and tabulated by Will Sutton.
`tests/sims/test_contestants.py` works them out. Offers after a deal are left out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sims.debrief.room_games import RoomOffer

GAMES = 406
MOST_LEFT_WHEN_LATE = 5
PERCENT_BANDS = (0, 40, 60, 80, 100)
"""Where each band of offers begins, as a percentage of the mean."""


class KindOfOffer(NamedTuple):
    is_late: bool
    from_percent: int


class Tally(NamedTuple):
    deals: int = 0
    answers: int = 0

    @property
    def rate(self) -> float:
        return self.deals / self.answers if self.answers else 0.0


CONTESTANTS = {
    KindOfOffer(is_late=False, from_percent=0): Tally(deals=17, answers=1038),
    KindOfOffer(is_late=False, from_percent=40): Tally(deals=34, answers=410),
    KindOfOffer(is_late=False, from_percent=60): Tally(deals=29, answers=167),
    KindOfOffer(is_late=False, from_percent=80): Tally(deals=7, answers=42),
    KindOfOffer(is_late=True, from_percent=0): Tally(deals=26, answers=88),
    KindOfOffer(is_late=True, from_percent=40): Tally(deals=72, answers=128),
    KindOfOffer(is_late=True, from_percent=60): Tally(deals=61, answers=130),
    KindOfOffer(is_late=True, from_percent=80): Tally(deals=64, answers=139),
    KindOfOffer(is_late=True, from_percent=100): Tally(deals=17, answers=35),
}


def kind_of_offer(cases_left: int, share_of_mean: float) -> KindOfOffer:
    percent = round(100 * share_of_mean)
    band = max(start for start in PERCENT_BANDS if start <= percent)
    return KindOfOffer(cases_left <= MOST_LEFT_WHEN_LATE, band)


def tallies_of(offers: Iterable[RoomOffer]) -> dict[KindOfOffer, Tally]:
    """How often each kind of offer was answered and taken, with early offers first."""
    tallies: dict[KindOfOffer, Tally] = {}
    for offer in offers:
        if offer.answers and offer.share_of_mean is not None:
            kind = kind_of_offer(len(offer.prizes), offer.share_of_mean)
            deals, answers = tallies.get(kind, Tally())
            tallies[kind] = Tally(deals + offer.deals, answers + offer.answers)
    return dict(sorted(tallies.items()))

"""What everyone may know about a game, and the state, which adds the one secret."""

from enum import StrEnum

from attrs import frozen

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseOpened, CaseRevealed, Offer, OfferMade


class Phase(StrEnum):
    FILLING = "filling"
    CHOOSING = "choosing"
    OPENING = "opening"
    CALLING = "calling"
    DECIDING = "deciding"
    COUNTERED = "countered"
    """The banker must answer a counter-offer."""
    SWAPPING_EARLY = "swapping early"
    GAMBLING = "gambling"
    SWAPPING = "swapping"
    REVEALING = "revealing"
    OVER = "over"


@frozen
class View:
    """What everybody may know of a game. It is folded from public events, and amounts are cents."""

    edition: Edition
    phase: Phase
    own: int | None
    """The player's case."""
    closed: tuple[int, ...]
    """The closed cases, other than the player's."""
    prizes: tuple[int, ...]
    """The amounts still in play, ascending. One of them is in the player's case."""
    round: int = 1
    """The round being played. The swap is one more than the last round."""
    opened: tuple[CaseOpened | CaseRevealed, ...] = ()
    offers: tuple[Offer, ...] = ()
    deal: OfferMade | None = None
    """What the player has settled for."""
    winnings: int | None = None
    counter: tuple[Offer, int] | None = None
    """The offer that the player answered with a counter-offer, and the price."""
    swap_offers: int = 0
    gamble: OfferMade | None = None
    """The deal that the banker has offered to take back."""
    unanswered: tuple[Offer, ...] = ()
    """The offers that passed with no answer, in a room that plays on phones."""

    @property
    def rounds(self) -> int:
        return len(self.edition.rounds)

    @property
    def round_on_show(self) -> int | None:
        """The round, or None outside the rounds. A deal's round lasts until another case opens."""
        if self.phase in (Phase.FILLING, Phase.CHOOSING, Phase.REVEALING, Phase.OVER):
            return None
        if self.deal and self.to_open and len(self.prizes) == self.left_at(self.deal):
            return self.deal.round
        return self.round if self.round <= self.rounds else None

    @property
    def to_open(self) -> int:
        """How many cases must be opened before the round's offer."""
        if self.phase is not Phase.OPENING or self.round > self.rounds:
            return 0
        return len(self.prizes) - self.edition.left_at_offer[self.round - 1]

    @property
    def in_play(self) -> list[int]:
        """The places on the board of the prizes still in play."""
        return list(self.in_play_with(len(self.prizes)))

    def left_at(self, offer: Offer) -> int:
        """How many prizes were in play at an offer."""
        return offer.left or self.edition.left_at_offer[offer.round - 1]

    def in_play_with(self, left: int) -> tuple[int, ...]:
        """The places of the prizes that were in play when this many were left."""
        gone = {opening.prize for opening in self.opened[: self.edition.cases - left]}
        return tuple(prize for prize in range(self.edition.cases) if prize not in gone)

    def in_play_at(self, round_number: int) -> tuple[int, ...]:
        """The places of the prizes in play at the end of an earlier round. Round 0 is the start."""
        return self.in_play_with(self.edition.cases - sum(self.edition.rounds[:round_number]))

    def mean_with(self, left: int) -> float:
        places = self.in_play_with(left)
        return sum(self.edition.prizes[place] for place in places) / len(places)

    def mean_at(self, round_number: int) -> float:
        return self.mean_with(self.edition.cases - sum(self.edition.rounds[:round_number]))

    @property
    def offer(self) -> int:
        """The latest offer, with the value of any gift, or 0 before the first."""
        return self.offers[-1].worth if self.offers else 0

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes) if self.prizes else 0.0

    @property
    def can_counter(self) -> bool:
        return self.edition.counter and self.phase is Phase.DECIDING and self.counter is None


@frozen
class State:
    view: View
    layout: tuple[int | None, ...] = ()

"""What everyone may know about a game, and the state, which adds the one secret."""

from enum import StrEnum

from attrs import frozen

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseOpened, CaseRevealed, HypotheticalOffer, OfferMade


class Phase(StrEnum):
    FILLING = "filling"
    CHOOSING = "choosing"
    OPENING = "opening"
    CALLING = "calling"
    DECIDING = "deciding"
    SWAPPING = "swapping"
    REVEALING = "revealing"
    OVER = "over"


@frozen
class View:
    """Folded from public events alone. Amounts are whole cents."""

    edition: Edition
    phase: Phase
    own: int | None
    """The player's case."""
    closed: tuple[int, ...]
    """The closed cases, other than the player's."""
    prizes: tuple[int, ...]
    """The amounts still in play, ascending. One of them is in the player's case."""
    opened: tuple[CaseOpened | CaseRevealed, ...] = ()
    offers: tuple[OfferMade | HypotheticalOffer, ...] = ()
    deal: OfferMade | None = None
    """The offer that the player took."""
    winnings: int | None = None

    @property
    def round(self) -> int:
        """The round being played, from 1. The swap is one more than the last round."""
        return len(self.offers) + (self.phase is not Phase.DECIDING)

    @property
    def rounds(self) -> int:
        return len(self.edition.rounds)

    @property
    def round_on_show(self) -> int | None:
        """The same, but None outside the rounds. A deal's round lasts until another case opens."""
        if self.phase in (Phase.FILLING, Phase.CHOOSING, Phase.REVEALING, Phase.OVER):
            return None
        if (
            self.deal
            and self.to_open
            and len(self.prizes) == self.edition.left_at_offer[self.deal.round - 1]
        ):
            return self.deal.round
        return self.round if self.round <= self.rounds else None

    @property
    def to_open(self) -> int:
        """How many cases must be opened before the next offer."""
        if self.phase is not Phase.OPENING or len(self.offers) == self.rounds:
            return 0
        return len(self.prizes) - self.edition.left_at_offer[len(self.offers)]

    @property
    def in_play(self) -> list[int]:
        """The places on the board of the prizes still in play."""
        gone = {opening.prize for opening in self.opened}
        return [prize for prize in range(self.edition.cases) if prize not in gone]

    def in_play_at(self, round_number: int) -> tuple[int, ...]:
        """The same, as it was at an earlier round's offer. Round 0 is the start."""
        gone = {opening.prize for opening in self.opened[: sum(self.edition.rounds[:round_number])]}
        return tuple(prize for prize in range(self.edition.cases) if prize not in gone)

    def mean_at(self, round_number: int) -> float:
        places = self.in_play_at(round_number)
        return sum(self.edition.prizes[place] for place in places) / len(places)

    @property
    def offer(self) -> int:
        """The latest offer, or 0 before the first."""
        return self.offers[-1].amount if self.offers else 0

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes) if self.prizes else 0.0


@frozen
class State:
    view: View
    layout: tuple[int | None, ...] = ()

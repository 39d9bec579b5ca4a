"""What can happen in a game. The class and field names are part of the log format."""

from attrs import frozen

from engine.core.game import Event, GameEnded, SealedEvent


@frozen
class CasesFilled(SealedEvent):
    layout: tuple[int | None, ...]
    """The prize in each case, as its place on the board. None where a recording does not say."""


@frozen
class CaseChosen(Event):
    case: int


@frozen
class CaseOpened(Event):
    case: int
    amount: int
    prize: int


@frozen
class Gift:
    label: str
    value: int = 0


@frozen
class Offer(Event):
    round: int
    amount: int
    gift: Gift | None = None
    left: int | None = None
    """For an offer within a round, how many prizes are in play."""

    @property
    def worth(self) -> int:
        return self.amount + (self.gift.value if self.gift else 0)


@frozen
class OfferMade(Offer):
    pass


@frozen
class DealAccepted(Event):
    amount: int


@frozen
class OfferRefused(Event):
    amount: int


@frozen
class LeftUnanswered(Event):
    """The refusal or the keeping that follows was not the player's choice."""


@frozen
class SwapOffered(Event):
    pass


@frozen
class CaseSwapped(Event):
    case: int
    """The case that the player now holds."""


@frozen
class CaseKept(Event):
    case: int


@frozen
class CaseRevealed(Event):
    """A case is opened once the game is settled."""

    case: int
    amount: int
    prize: int


@frozen
class HypotheticalOffer(Offer):
    """What the banker would have offered, had the player not dealt."""


@frozen
class OfferSkipped(Event):
    round: int


@frozen
class RevealBegun(Event):
    """The player has dealt and plays no further, so the cases still closed are shown."""


EVENTS = (
    CasesFilled,
    CaseChosen,
    CaseOpened,
    OfferMade,
    DealAccepted,
    OfferRefused,
    LeftUnanswered,
    SwapOffered,
    CaseSwapped,
    CaseKept,
    CaseRevealed,
    HypotheticalOffer,
    OfferSkipped,
    RevealBegun,
    GameEnded,
)

"""What can happen in a show. The names and the fields are part of the file format.

Each event is a fact. A saved show is read by folding them, so a later change to the rules or to
the marking changes nothing that has already happened.
"""

from enum import StrEnum

from attrs import frozen

from engine.core.game import Command, Event, Seat
from engine.core.header import Header

DEALER = 0
"""The number that stands for the dealer where a person's is expected. People count from 1."""
NO_PHONE = "no phone"
"""The token's hash of somebody who has no phone, and whose answers the host enters."""


class Step(StrEnum):
    LOBBY = "lobby"
    ASKING = "asking"
    ANSWER = "answer"
    """The room sees the right answer, or how it decided on an offer."""
    PICKING = "picking"
    OFFERING = "offering"
    """The banker prepares an offer, or the players decide on it or on the swap."""
    STANDINGS = "standings"
    ENDED = "ended"
    """The podium. Any real prizes are chosen now."""


class Showing(StrEnum):
    """What is laid over the game on the room's screen."""

    NOTHING = "nothing"
    RESULT = "result"
    MEAN = "mean"
    SCORES = "scores"
    HOW_TO_JOIN = "how to join"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNANSWERED = "unanswered"


@frozen
class Mark:
    person: int
    verdict: Verdict
    answer: str = ""
    """A choice's letter, or what was typed. It is empty for an answer that was spoken."""
    is_accepted: bool = False
    """Whether it is right only because the host said so."""
    is_near_miss: bool = False

    @property
    def is_right(self) -> bool:
        return self.verdict is Verdict.RIGHT


@frozen
class Decision:
    person: int
    answer: str
    """The move that was chosen. It is empty for somebody who did not answer."""


@frozen
class Address:
    listening: str
    shown: str
    """The address that phones are given. It differs if the server listens on all addresses."""
    port: int
    is_fixed: bool = False
    """Whether it was given as the only one that may be used."""
    is_chosen: bool = False
    """Whether the host chose it from a list."""


@frozen
class TeamShare:
    """A team's score for one game is `cents` divided by `members`."""

    team: str
    cents: int
    members: int = 1


class ShowEvent(Event):
    pass


@frozen
class Joined(ShowEvent):
    person: int
    name: str
    team: str = ""
    token_hash: str = ""


@frozen
class Renamed(ShowEvent):
    person: int
    name: str


@frozen
class Removed(ShowEvent):
    person: int


@frozen
class LetBackIn(ShowEvent):
    """Somebody who was removed is back, with their team and their marks, but no phone yet."""

    person: int


@frozen
class PhoneChanged(ShowEvent):
    person: int
    token_hash: str
    """The hash of the phone's token. It is empty while the seat waits for a new phone."""
    claim_hash: str = ""
    """The hash of the code that such a phone must give."""


@frozen
class SeatsOpened(ShowEvent):
    people: tuple[int, ...]
    """The people whose seats a new phone can take by name, once. All other seats are closed."""


@frozen
class DoorSet(ShowEvent):
    is_shut: bool


@frozen
class AddressSet(ShowEvent):
    address: Address


@frozen
class GameBegun(ShowEvent):
    header: Header
    """The first line of the game's own log."""
    person: int | None = None
    """The person who plays the game, or None if it is shared."""


@frozen
class GameMoved(ShowEvent):
    """One move of the game, as its own log has it."""

    seat: Seat
    command: Command
    events: tuple[Event, ...]
    picker: int | None = None
    """For a pick, the person whose choice it was, or `DEALER` if it was made at random."""


@frozen
class GameCutShort(ShowEvent):
    """The host has ended the show, so the dealer plays the rest of this game."""


@frozen
class GameDropped(ShowEvent):
    pass


@frozen
class StepBegun(ShowEvent):
    step: Step
    person: int | None = None
    """Whose turn it is, unless it is everybody's."""
    question: int | None = None
    """The place in the quiz of the question that is asked."""


@frozen
class Answered(ShowEvent):
    person: int
    answer: str
    decimal_mark: str = ""
    """The decimal mark of the phone's language, if the phone has named one."""


@frozen
class Marked(ShowEvent):
    question: int
    marks: tuple[Mark, ...]


@frozen
class MarksChanged(ShowEvent):
    place: int
    """Which of the marked questions it is, counting from 0."""
    marks: tuple[Mark, ...]


@frozen
class QuestionWithdrawn(ShowEvent):
    place: int


@frozen
class QuestionSkipped(ShowEvent):
    question: int


@frozen
class Decided(ShowEvent):
    """The answers to an offer or to the swap have closed."""

    options: tuple[str, ...]
    decisions: tuple[Decision, ...]
    for_fun: tuple[Decision, ...] = ()
    """What people who had dealt already said that they would do now. It counts for nothing."""


@frozen
class PrizeTaken(ShowEvent):
    person: int
    prize: int
    """Its place in the plan's list."""


@frozen
class PauseSet(ShowEvent):
    is_paused: bool


@frozen
class SharesKept(ShowEvent):
    """The teams' scores for a game that was finished under the rules of an older format."""

    game: int
    shares: tuple[TeamShare, ...]


@frozen
class ShowingSet(ShowEvent):
    showing: Showing


@frozen
class FingerprintSet(ShowEvent):
    is_shown: bool


@frozen
class PlayingOn(ShowEvent):
    pass


@frozen
class SheetNoted(ShowEvent):
    """The hash of a spreadsheet of ours, by which we know later that nobody has changed it."""

    digest: str


@frozen
class Undone(ShowEvent):
    """The show is again as it was before the move `seq`, apart from what no undo touches."""

    seq: int

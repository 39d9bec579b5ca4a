"""What can be asked of a show, beside the moves of its game. A `person` is a person's number."""

from attrs import frozen

from engine.core.game import Command
from engine.core.header import Header
from engine.show.events import Address, Showing


class ShowCommand(Command):
    pass


class AboutPeople(ShowCommand):
    """A command that changes who is in the room, and not the game."""


@frozen
class Join(AboutPeople):
    name: str
    team: str
    token_hash: str
    claim_hash: str = ""


@frozen
class AddPerson(AboutPeople):
    """Seats somebody who has no phone. With no team given, they join the smallest."""

    name: str
    team: str = ""


@frozen
class Rename(AboutPeople):
    person: int
    name: str


@frozen
class Remove(AboutPeople):
    person: int


@frozen
class FreeSeat(AboutPeople):
    """The next phone that gives the code with this hash takes the person's place."""

    person: int
    claim_hash: str


@frozen
class ToggleOpenSeats(AboutPeople):
    """Lets everybody take their own seat again by name, as after a change of address."""


@frozen
class CloseSeat(AboutPeople):
    """Keeps an open seat for its own phone, which has come back by itself."""

    person: int


@frozen
class ToggleDoor(AboutPeople):
    pass


@frozen
class SetAddress(ShowCommand):
    address: Address


@frozen
class BeginGame(ShowCommand):
    header: Header


@frozen
class Start(ShowCommand):
    """Ends the lobby."""


@frozen
class Answer(ShowCommand):
    """One person's answer to a question, an offer or the swap, or their pick of a case or prize."""

    person: int
    text: str
    decimal_mark: str = ""


@frozen
class CloseAnswers(ShowCommand):
    waits: bool = True
    """Whether the show waits while the room looks at the result."""


@frozen
class MarkAnswer(ShowCommand):
    """The host's own mark for an answer that was spoken."""

    right: bool
    waits: bool = True


@frozen
class ShowAnswer(ShowCommand):
    """Shows the room the right answer before the host has marked the spoken one."""


@frozen
class SkipQuestion(ShowCommand):
    pass


@frozen
class ToggleAccepted(ShowCommand):
    """Counts a typed answer as right, or takes that back."""

    answer: str
    place: int = -1
    """Which of the marked questions it answers."""


@frozen
class WithdrawQuestion(ShowCommand):
    """Makes the last question count for nobody."""


@frozen
class GoOn(ShowCommand):
    """Puts away the result that the room is looking at."""


@frozen
class PickAtRandom(ShowCommand):
    """Somebody who should be choosing a real prize gets the best that is left."""


@frozen
class SetPause(ShowCommand):
    is_paused: bool


@frozen
class PlayOn(ShowCommand):
    """Puts the announcement of a deal away, so that cases can be opened for fun."""


@frozen
class ToggleShowing(ShowCommand):
    showing: Showing


@frozen
class ShowScores(ShowCommand):
    pass


@frozen
class ToggleFingerprint(ShowCommand):
    pass


@frozen
class EndShow(ShowCommand):
    pass


@frozen
class Undo(ShowCommand):
    pass


@frozen
class NoteSheet(ShowCommand):
    digest: str

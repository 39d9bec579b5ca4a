"""What can be asked of a show on phones. A `person` is a person's number."""

from attrs import frozen

from engine.show.commands import ShowCommand
from engine.show.crowd import Address


class AboutTheRoom(ShowCommand):
    """It is no part of the game, so no undo touches it."""

    asks_nothing_new = outlasts_undo = True


@frozen
class SetAddress(AboutTheRoom):
    address: Address


@frozen
class Join(AboutTheRoom):
    name: str
    team: str
    token_hash: str


@frozen
class Rename(AboutTheRoom):
    person: int
    name: str


@frozen
class Remove(AboutTheRoom):
    person: int


@frozen
class FreeSeat(AboutTheRoom):
    """The next phone that joins with this person's name takes their place."""

    person: int


@frozen
class ToggleDoor(AboutTheRoom):
    pass


@frozen
class ToggleHowToJoin(ShowCommand):
    asks_nothing_new = True


@frozen
class Start(ShowCommand):
    pass


@frozen
class Answer(ShowCommand):
    asks_nothing_new = True

    person: int
    answer: str


@frozen
class CloseAnswers(ShowCommand):
    waits: bool
    """Whether all is to wait until the host puts the result away."""


@frozen
class ToggleAccepted(ShowCommand):
    asks_nothing_new = True

    answer: str


@frozen
class GivePick(ShowCommand):
    person: int


@frozen
class Pick(ShowCommand):
    person: int
    answer: str


@frozen
class LeavePickToDealer(ShowCommand):
    pass


COMMANDS = (
    SetAddress,
    Join,
    Rename,
    Remove,
    FreeSeat,
    ToggleDoor,
    ToggleHowToJoin,
    Start,
    Answer,
    CloseAnswers,
    ToggleAccepted,
    GivePick,
    Pick,
    LeavePickToDealer,
)

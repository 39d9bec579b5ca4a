"""What can happen in a show on phones. The names are part of the file format."""

from attrs import frozen

from engine.core.game import Event
from engine.show.crowd import Address


class CrowdEvent(Event):
    pass


@frozen
class AddressSet(CrowdEvent):
    address: Address


@frozen
class Joined(CrowdEvent):
    person: int
    name: str
    team: str
    token_hash: str


@frozen
class Renamed(CrowdEvent):
    person: int
    name: str


@frozen
class Removed(CrowdEvent):
    person: int


@frozen
class SeatFreed(CrowdEvent):
    person: int


@frozen
class SeatTaken(CrowdEvent):
    person: int
    token_hash: str


@frozen
class DoorSet(CrowdEvent):
    is_shut: bool


@frozen
class HowToJoinSet(CrowdEvent):
    is_shown: bool


@frozen
class Started(CrowdEvent):
    pass


@frozen
class Answered(CrowdEvent):
    person: int
    answer: str


@frozen
class AnswersClosed(CrowdEvent):
    waits: bool


@frozen
class AcceptedSet(CrowdEvent):
    answer: str
    is_accepted: bool


@frozen
class PickGiven(CrowdEvent):
    person: int


@frozen
class Picked(CrowdEvent):
    person: int
    answer: str


@frozen
class PickLeftToDealer(CrowdEvent):
    pass


EVENTS = (
    AddressSet,
    Joined,
    Renamed,
    Removed,
    SeatFreed,
    SeatTaken,
    DoorSet,
    HowToJoinSet,
    Started,
    Answered,
    AnswersClosed,
    AcceptedSet,
    PickGiven,
    Picked,
    PickLeftToDealer,
)

"""What can happen in a show, beside its game's events. The names are part of the file format."""

from attrs import frozen

from engine.core.game import Event, SealedEvent
from engine.core.header import Header


@frozen
class GameBegun(SealedEvent):
    header: Header
    """The first line of the game's own log."""


@frozen
class AnswerMarked(Event):
    pick: int
    """How many picks had been made in this game."""
    question: int
    team: str
    right: bool


@frozen
class QuestionSkipped(Event):
    question: int


@frozen
class AnswerShown(Event):
    """That of the question that has just been marked."""


@frozen
class AnswerPutAway(Event):
    pass


@frozen
class MeanShown(Event):
    pass


@frozen
class MeanHidden(Event):
    pass


@frozen
class ScoresShown(Event):
    pass


@frozen
class FinaleShown(Event):
    pass


@frozen
class FingerprintShown(Event):
    pass


@frozen
class FingerprintHidden(Event):
    pass


@frozen
class PlayingOn(Event):
    pass


EVENTS = (
    GameBegun,
    AnswerMarked,
    QuestionSkipped,
    AnswerShown,
    AnswerPutAway,
    MeanShown,
    MeanHidden,
    ScoresShown,
    FinaleShown,
    FingerprintShown,
    FingerprintHidden,
    PlayingOn,
)

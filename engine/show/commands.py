"""What can be asked of a show, beside the moves of its game."""

from typing import ClassVar

from attrs import frozen

from engine.core.game import Command
from engine.core.header import Header


class ShowCommand(Command):
    is_display: ClassVar[bool] = False
    """Whether it changes only what the room sees. It then asks nothing new, and is never undone."""


@frozen
class BeginGame(ShowCommand):
    header: Header


@frozen
class MarkAnswer(ShowCommand):
    right: bool


@frozen
class SkipQuestion(ShowCommand):
    pass


@frozen
class PutAnswerAway(ShowCommand):
    is_display = True


@frozen
class CarryMarkOver(ShowCommand):
    """A mark from a show of the first format, as it was given then."""

    question: int
    team: str
    right: bool


@frozen
class ToggleMean(ShowCommand):
    is_display = True


@frozen
class ShowScores(ShowCommand):
    is_display = True


@frozen
class ShowFinale(ShowCommand):
    is_display = True


@frozen
class ToggleFingerprint(ShowCommand):
    is_display = True


@frozen
class PlayOn(ShowCommand):
    """Put the announcement of a deal away, so that cases can be opened for fun."""

    is_display = True


COMMANDS = (
    BeginGame,
    MarkAnswer,
    SkipQuestion,
    PutAnswerAway,
    CarryMarkOver,
    ToggleMean,
    ShowScores,
    ShowFinale,
    ToggleFingerprint,
    PlayOn,
)

"""What can be asked of a show, beside the moves of its game."""

from typing import ClassVar

from attrs import frozen

from engine.core.game import Command
from engine.core.header import Header


class ShowCommand(Command):
    asks_nothing_new: ClassVar[bool] = False
    """Then it makes no answer stale, and an undo passes over it to an earlier move."""
    outlasts_undo: ClassVar[bool] = False
    """Whether it still holds when an earlier move is taken back."""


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
    asks_nothing_new = True


@frozen
class CarryMarkOver(ShowCommand):
    """A mark from a show of the first format, as it was given then."""

    question: int
    team: str
    right: bool


@frozen
class ToggleMean(ShowCommand):
    asks_nothing_new = True


@frozen
class ShowScores(ShowCommand):
    asks_nothing_new = True


@frozen
class ShowFinale(ShowCommand):
    asks_nothing_new = True


@frozen
class ToggleFingerprint(ShowCommand):
    asks_nothing_new = True


@frozen
class PlayOn(ShowCommand):
    """Put the announcement of a deal away, so that cases can be opened for fun."""

    asks_nothing_new = True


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

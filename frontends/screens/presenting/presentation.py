"""What a presenter makes of one moment of a game: plain data that any frontend can paint."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVarTuple

from attrs import frozen

from engine.amounts.cents import to_units
from engine.core.game import Event
from frontends.screens.toolkit.screen import Sound

Arguments = TypeVarTuple("Arguments")

ANY_GAME = "any_game"
"""The layout that needs no picture, and so suits every game."""


class Moment(NamedTuple):
    """A point in a game, known from public events alone."""

    view: Any
    event: Event = Event()
    """The latest event on show."""
    is_new: bool = False
    """Whether that event has just happened, as opposed to being reached by a jump or a skip."""
    upcoming: Event | None = None
    """The event that suspense is building up to."""
    progress: float = 0.0
    """How far that suspense has run, from 0 to 1."""
    playing: bool = False
    """Whether the person at the screen is the player, and not a spectator."""
    is_players_turn: bool = False
    shows_mean: bool = True
    has_remarks: bool = True
    facts: Any = None
    """The result of the presenter's `facts` task, once there is one."""


@frozen
class LegalMove:
    id: str
    """How the move is typed. An amount follows it after a space."""
    label: str
    key: str | None = None
    takes_amount: bool = False
    lowest_amount: int = 0
    """The lowest amount that the move can take, in cents."""
    number: int | None = None
    """For a move that picks a numbered thing, such as a case."""
    tone: str = ""
    """Either "yes" or "no", for an answer that has a colour."""

    @property
    def lowest(self) -> float:
        """`lowest_amount` in dollars, as a move is typed."""
        return to_units(self.lowest_amount)


class Dialog(NamedTuple):
    title: str
    figure: str
    """The amount or prize to show large."""
    lines: tuple[str, ...] = ()
    celebrate: bool = False
    counts_to: tuple[int, str] | None = None
    """The figure in cents, and its currency, if an animation should count up to it."""
    can_be_dismissed: bool = False
    """Whether the numbered moves wait until it has been put away."""


class Chapter(NamedTuple):
    """A part of a game that a replay can jump to."""

    name: str
    number: int | None
    mark: str
    """Its label on a timeline."""


class Presentation(NamedTuple):
    layout: str
    """The folder, within each frontend, of the painter that knows `picture`."""
    picture: Any
    heading: str
    """Where the game stands, in a few words."""
    status: tuple[str, ...]
    """The picture in sentences."""
    question: str
    moves: tuple[LegalMove, ...]
    is_irreversible: bool
    """Whether the question must not be answered by a key that was pressed ahead of time."""
    dialog: Dialog | None
    sound: Sound | None
    remark: str
    """What the banker, or anyone else, has to say. It is no part of the record."""


class Task(NamedTuple):
    """A slow calculation for another process: a generator of ever fuller results.

    The function is pickled, so it stands at the top of a module. It imports NumPy only once it is
    called, so that a screen never waits for that.
    """

    function: Callable[..., Iterator[Any]]
    arguments: tuple[Any, ...]

    @staticmethod
    def of(function: Callable[[*Arguments], Iterator[Any]], *arguments: *Arguments) -> "Task":
        """Makes a task whose arguments the type checker holds to the function's signature."""
        return Task(function, arguments)

    def results(self) -> Iterator[Any]:
        """Runs the task in this process."""
        return self.function(*self.arguments)

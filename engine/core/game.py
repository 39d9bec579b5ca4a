"""What a game must supply to be played, saved, replayed and verified."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Protocol, TypeAlias, TypeVar

from attrs import frozen

from engine.core.dealer import Draw, Stream
from engine.core.rule_table import RuleTable
from engine.core.spelling import match_spelling
from engine.errors import BadRequest, IllegalMove
from engine.words.translation import _


class Seat(StrEnum):
    PLAYER = "player"
    BANKER = "banker"
    DEALER = "dealer"
    HOST = "host"
    """The host never has a turn, but may take a move back."""


class Command:
    """What a seat asks for. Each kind is a frozen attrs class, logged under its class name."""

    takes_amount: ClassVar[bool] = False
    """Whether the player types its field `amount`. Among the legal moves it has the lowest."""


class Event:
    """What happened. Each kind is a frozen attrs class, logged under its class name."""


class SealedEvent(Event):
    """An event for the log alone: no player, banker or screen is told of it."""


@frozen
class Drawn(Command):
    """The dealer's answer to a `Draw`. None is a value that a recording does not give."""

    values: tuple[int | None, ...]


@frozen
class GameEnded(Event):
    """The last event of every game. A game may extend it, under this name, with more amounts."""

    winnings: int


class Rules(Protocol):
    """A frozen attrs class that holds all of a game's settings. It is saved whole in each log."""

    @property
    def name(self) -> str: ...

    @property
    def currency(self) -> str: ...


@frozen
class PackagedRules:
    """A TOML file that is shipped inside a package."""

    package: str
    path: str


@frozen
class Choice:
    value: str
    label: str
    detail: str = ""


@frozen
class Option:
    """A setting that a menu offers before a game. Its name is also a keyword of `play`."""

    name: str
    question: str
    choices: tuple[Choice, ...]


R = TypeVar("R", bound=Rules)
S = TypeVar("S")
V = TypeVar("V")


class Game(Protocol[R, S, V]):
    """Pure functions over rules `R`, a state `S` and a public view `V`.

    A subclass gets the defaults at the end.
    """

    name: str
    rules_type: type[R]
    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    presets: Mapping[str, PackagedRules | Mapping[str, object]]
    """The games that can be played by name, each as a file or as the table that one would hold."""
    rule_keys: tuple[str, ...] = ()
    """The top-level keys of its files, by which one that names no `plugin` is known."""

    @abstractmethod
    def read_rules(self, table: RuleTable) -> R:
        """Makes the rules from the table in a game's file. Raises `BadRules`."""

    @abstractmethod
    def describe(self, rules: R, /) -> str:
        """One line for a list of games."""

    @abstractmethod
    def start(self, rules: R, /) -> S: ...

    @abstractmethod
    def turn(self, state: S) -> Seat | None:
        """Whose move it is, or None once the game is over."""

    @abstractmethod
    def decide(self, state: S, command: Command) -> tuple[Event, ...]:
        """The events that a command causes, of which there is at least one.

        Raises `IllegalMove`.
        """

    @abstractmethod
    def evolve(self, state: S, event: Event) -> S: ...

    @abstractmethod
    def view(self, state: S, /) -> V:
        """All that players, bankers and screens may know."""

    @abstractmethod
    def legal_moves(self, view: V) -> Sequence[Command]:
        """What the player may do, which is nothing on another seat's turn."""

    @abstractmethod
    def spell(self, command: Command) -> str:
        """How a player's move is typed."""

    @abstractmethod
    def ask(self, view: V) -> str:
        """The question for the player."""

    @abstractmethod
    def narrate(self, view: V, event: Event) -> str:
        """The log book's sentence for a public event, given the view just after it."""

    def draw(self, state: S) -> Draw:
        """What the dealer must draw, on its turn."""
        raise NotImplementedError("it is the dealer's turn, but the game has no draw()")

    def parse(self, view: V, text: str) -> Command:
        """The move that `text` spells. By default, any start of just one legal move will do."""
        return match_spelling({self.spell(move): move for move in self.legal_moves(view)}, text)

    def retell(self, view: V, event: Event, unrecorded: Collection[str]) -> str | None:
        """The sentence in an imported game, or None for an event that is only a placeholder."""
        return self.narrate(view, event)

    def status(self, view: V) -> Sequence[str]:
        """Lines that tell where the game stands, for a frontend with no screen for this game."""
        return ()

    def chapter(self, view: V) -> str:
        """The part of the game, such as "Round 3", that a replay can jump to."""
        return ""

    def wrap_up(self, view: V) -> Command | None:
        """The move that skips the rest of a game once it is only for fun.

        Bots and plain mode use it.
        """
        return None

    def banker(self, rules: R) -> str | None:
        """The name of the formula in the banker's seat, if the game has that seat."""
        return None

    def can_interrupt(self, view: V) -> bool:
        """Whether the banker may move though it is the player's turn. He may choose not to."""
        return False

    def banker_move(self, view: V, noise: Stream) -> Command | None:
        raise IllegalMove(_("There is no banker in {game}.", game=self.name))

    def options(self, rules: R) -> Sequence[Option]:
        return ()

    def with_option(self, rules: R, option: str, value: str) -> R:
        """The rules with one option changed. Raises `BadRequest`."""
        raise no_such_option(rules, option)


AnyGame: TypeAlias = Game[Any, Any, Any]


def no_such_option(rules: Rules, option: str) -> BadRequest:
    return BadRequest(
        _('The option "{option}" does not apply to {game}.', option=option, game=rules.name)
    )

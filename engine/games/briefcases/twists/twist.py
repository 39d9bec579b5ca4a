"""What a twist adds to the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from engine.core.game import Command, Event
from engine.games.briefcases.decide import Events
from engine.games.briefcases.view import State, View


class Twist(ABC):
    """The moves, events, rules and words of one twist.

    It is asked only about its own commands and events. A twist that leaves a part out is refused.
    """

    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    words: Mapping[type[Command], tuple[str, str]]
    """How each of the player's moves is typed, and its label."""
    record_names: Mapping[type[Event], str]
    """What each event is called in a spreadsheet's record of a game."""
    calls: tuple[type[Event], ...]
    """The events that come from the banker by telephone."""
    is_final: bool
    """Whether its answer settles something, so that a key pressed early must not give it."""

    def __init__(self) -> None:
        name = type(self).__name__
        for part in Twist.__annotations__:
            if not hasattr(self, part):
                raise TypeError(f"The twist {name} does not declare {part}.")
        for event in self.events:
            if event not in self.record_names:
                raise TypeError(f"The twist {name} has no record name for {event.__name__}.")

    @abstractmethod
    def decide(self, state: State, command: Command) -> Events | None:
        """The events that a command causes, or None if this is not the time for it."""

    @abstractmethod
    def evolve(self, view: View, event: Event) -> View: ...

    @abstractmethod
    def narrate(self, view: View, event: Event) -> str: ...

    @abstractmethod
    def moves(self, view: View) -> Sequence[Command]:
        """The moves that the twist gives the player now."""

    @abstractmethod
    def default_answer(self, view: View) -> Command | None:
        """What a bot that does not know the twist answers, whenever it has moves.

        None if the plain game's own question still stands beside them.
        """

    @abstractmethod
    def ask(self, view: View) -> str:
        """The question for the player, while the twist has moves."""

    def parse(self, view: View, text: str) -> Command | None:
        """Reads a typed move that is more than one word."""
        return None

"""What a twist adds to the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from engine.core.game import Command, Event
from engine.games.briefcases.decide import Events
from engine.games.briefcases.view import State, View


class Twist(ABC):
    """It is asked only about its own commands and events."""

    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    words: Mapping[type[Command], tuple[str, str]]
    """How each of the player's moves is typed, and its label."""

    @abstractmethod
    def decide(self, state: State, command: Command) -> Events | None:
        """None if this is not the time for the command."""

    @abstractmethod
    def evolve(self, view: View, event: Event) -> View: ...

    @abstractmethod
    def narrate(self, view: View, event: Event) -> str: ...

    @abstractmethod
    def moves(self, view: View) -> Sequence[Command]:
        """The player's."""

    @abstractmethod
    def ask(self, view: View) -> str:
        """The question, whenever it has moves."""

    def parse(self, view: View, text: str) -> Command | None:
        """For a move that is more than a word."""
        return None

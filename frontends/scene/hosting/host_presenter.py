"""What a game supplies, in `hosting.py` of its folder, so that a person can be its banker."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, NamedTuple

from engine.core.game import AnyGame, Command
from frontends.scene.presenting.presentation import Dialog, Task
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import OwnTaste


class BankersMove(NamedTuple):
    word: str
    """How it is typed at the plain console."""
    key: str
    label: str
    about: str
    command: Command | None
    """None while it cannot be made."""
    keeps_its_key: bool = True
    """If not, a move of the player's may have the key while this one cannot be made."""


class HostPresenter(ABC):
    """A `draft` is the offer that the host is preparing, which the room has not seen."""

    @abstractmethod
    def hosts_view(self, view: Any) -> Any:
        """The view with every optional move of the player's switched on."""

    @abstractmethod
    def suggestion(self, view: Any) -> Command | None:
        """The first draft, if an offer can be made now."""

    @abstractmethod
    def with_amount(self, view: Any, draft: Any, text: str) -> Command:
        """Raises `BadRequest`."""

    @abstractmethod
    def with_prize(self, view: Any, draft: Any, place: int) -> Command:
        """An offer of the prize at a place on the board."""

    @abstractmethod
    def with_gift(self, view: Any, draft: Any, text: str) -> Command:
        """Raises `BadRequest`."""

    @abstractmethod
    def other_moves(self, view: Any) -> list[BankersMove]:
        """All that the banker can ever do, other than make an offer."""

    @abstractmethod
    def valuation(self, view: Any, taste: OwnTaste) -> Task:
        """Yields one sentence on what the game is now worth to the player."""

    @abstractmethod
    def dialog(self, view: Any, draft: Any, valuation: str | None) -> Dialog:
        """The banker's choice, with what helps to make it."""

    @abstractmethod
    def worked_mean(self, view: Any) -> tuple[str, ...]:
        """The sum, and then the division with its result."""

    @abstractmethod
    def change_of_board(self, view: Any) -> str:
        """A sentence on any prize that leaves the board after this finished game."""

    @abstractmethod
    def secrets(self, state: Any) -> Section: ...

    @abstractmethod
    def prize_won(self, view: Any) -> str: ...

    @abstractmethod
    def total(self, view: Any, cents: int) -> str:
        """A team's running total."""


def host_presenter_for(game: AnyGame) -> HostPresenter:
    found: HostPresenter = import_module(f"frontends.scene.{game.name}.hosting").HOST_PRESENTER
    return found

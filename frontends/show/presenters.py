"""What a game supplies, in a folder of its name here, so that it can be hosted."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypedDict

from engine.core.game import AnyGame, Command
from engine.core.moves import Update
from engine.core.table import Table
from engine.show.state import ShowState
from engine.show.views import Pick
from engine.words.text import joined
from frontends.screens.presenting.presentation import Dialog, Task
from frontends.screens.toolkit.pages import Section
from sims.review.tastes import OwnTaste


class BankersMove(NamedTuple):
    word: str
    """How it is typed at the plain console."""
    key: str
    label: str
    about: str
    command: Command | None
    """The command, or None while it cannot be made."""
    keeps_its_key: bool = True
    """If not, a move of the player's may have the key while this one cannot be made."""


class HostPresenter(ABC):
    """What a host is shown of a game. A `draft` is an offer that the room has not seen yet."""

    @abstractmethod
    def hosts_view(self, view: Any) -> Any:
        """The view with every optional move of the player's switched on."""

    @abstractmethod
    def suggestion(self, view: Any) -> Command | None:
        """The first draft, if an offer can be made now."""

    @abstractmethod
    def with_amount(self, view: Any, draft: Any, text: str) -> Command:
        """The draft with a typed amount. Raises `BadRequest`."""

    @abstractmethod
    def with_prize(self, view: Any, draft: Any, place: int) -> Command:
        """An offer of the prize at a place on the board."""

    @abstractmethod
    def with_gift(self, view: Any, draft: Any, text: str) -> Command:
        """The draft with a typed gift. Raises `BadRequest`."""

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
    def has_named_prizes(self, view: Any) -> bool: ...

    @abstractmethod
    def total(self, view: Any, cents: int) -> str:
        """A team's running total."""


class Prize(TypedDict):
    name: str
    is_high: bool
    is_gone: bool


class News(NamedTuple):
    """Something that has happened in the shared game."""

    heading: str
    figure: str = ""

    @property
    def sentence(self) -> str:
        return joined(self.heading, self.figure, between=": ") + "."


class OfferFacts(NamedTuple):
    """An offer and the mean that it was made at, in cents."""

    amount: int
    mean: float


class Split(NamedTuple):
    """How the room answered an offer or the swap."""

    heading: str
    sentence: str
    counts: dict[str, int]
    """How many gave each answer, by its label."""


class PhonePresenter(ABC):
    """What phones are shown of a game.

    `own` is one person's view of it, and `view` the shared one.
    """

    @abstractmethod
    def board(self, view: Any) -> tuple[Prize, ...]: ...

    @abstractmethod
    def news(self, view: Any, picks: Sequence[Pick]) -> list[News]:
        """The picks of the latest round, with who made them. The latest is last."""

    @abstractmethod
    def about_pick(self, view: Any) -> str: ...

    @abstractmethod
    def decision(self, view: Any, *, shows_mean: bool) -> Dialog:
        """What each person must now answer alone."""

    @abstractmethod
    def split(self, view: Any, counts: Mapping[str, int]) -> Split: ...

    @abstractmethod
    def about_deal(self, own: Any) -> tuple[str, ...]:
        """Sentences on how the person's deal is looking, if they have made one."""

    @abstractmethod
    def own_ending(self, own: Any) -> Dialog: ...

    @abstractmethod
    def rooms_ending(self, view: Any) -> Dialog: ...

    @abstractmethod
    def is_for_the_room(self, update: Update) -> bool:
        """Whether the room is told of an event.

        It is not told of answers that only keep the game going.
        """

    @abstractmethod
    def preparation(self, show: ShowState) -> Task:
        """Works out and keeps all that can be known so far of the debrief."""

    @abstractmethod
    def debrief(self, show: ShowState) -> Task:
        """Yields drafts of a `Debrief` of the games that count. The last one is whole."""

    @abstractmethod
    def offers(self, view: Any) -> list[OfferFacts]:
        """The offers that have been made so far."""

    @abstractmethod
    def grades(self, own_table: Table, *, avoids_marks: bool) -> Task:
        """Yields a `Report` with a row for each decision.

        Beside a quiz it `avoids_marks`: it has no word that could be taken for one.
        """


def host_presenter_for(game: AnyGame) -> HostPresenter:
    found: HostPresenter = import_module(f"frontends.show.{game.name}.host").HOST_PRESENTER
    return found


def phone_presenter_for(game: AnyGame) -> PhonePresenter:
    found: PhonePresenter = import_module(f"frontends.show.{game.name}.phones").PHONE_PRESENTER
    return found

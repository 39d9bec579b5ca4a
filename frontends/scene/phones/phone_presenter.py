"""What a game supplies, in `phones.py` of its folder, so that a room can play it on phones."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple, TypedDict

from engine.core.game import AnyGame
from engine.core.moves import Update
from engine.core.table import Table
from frontends.scene.presenting.presentation import Dialog, Task


class Prize(TypedDict):
    name: str
    is_high: bool
    is_gone: bool


class Suspense(NamedTuple):
    """A phone keeps the news back for as long as the room's screen does."""

    step: str
    """It changes when there is such news."""
    seconds: float


class Split(NamedTuple):
    """How the room answered an offer or the swap."""

    heading: str
    sentence: str
    counts: dict[str, int]
    """By each answer's label."""


class PhonePresenter(ABC):
    """`own` is the view of one person's own game, and `view` that of the shared one."""

    @abstractmethod
    def board(self, view: Any) -> tuple[Prize, ...]: ...

    @abstractmethod
    def suspense(self, view: Any) -> Suspense: ...

    @abstractmethod
    def news(self, view: Any) -> str:
        """The last thing that happened in the shared game."""

    @abstractmethod
    def about_pick(self, view: Any) -> str: ...

    @abstractmethod
    def decision(self, view: Any, *, shows_mean: bool) -> Dialog:
        """What each person must now answer alone."""

    @abstractmethod
    def split(self, view: Any, counts: Mapping[str, int]) -> Split: ...

    @abstractmethod
    def about_deal(self, own: Any) -> tuple[str, ...]:
        """How it is looking, if the person has made one."""

    @abstractmethod
    def own_ending(self, own: Any) -> Dialog: ...

    @abstractmethod
    def rooms_ending(self, view: Any) -> Dialog: ...

    @abstractmethod
    def is_for_the_room(self, update: Update) -> bool:
        """It is not, if it tells of an answer that the shared game took only so as to go on."""

    @abstractmethod
    def grades(self, own_table: Table) -> Task:
        """Yields a `Report` with a row for each decision."""


def phone_presenter_for(game: AnyGame) -> PhonePresenter:
    found: PhonePresenter = import_module(f"frontends.scene.{game.name}.phones").PHONE_PRESENTER
    return found

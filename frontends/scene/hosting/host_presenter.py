"""What a game supplies, in `hosting.py` of its folder, so that a person can be its banker."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any

from engine.core.game import AnyGame, Command
from frontends.scene.presenting.presentation import Task
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import OwnTaste


class HostPresenter(ABC):
    @abstractmethod
    def suggestion(self, view: Any) -> int: ...

    @abstractmethod
    def read_offer(self, view: Any, text: str) -> int:
        """Raises `BadRequest`."""

    @abstractmethod
    def offer(self, view: Any, cents: int) -> Command: ...

    @abstractmethod
    def valuation(self, view: Any, taste: OwnTaste) -> Task:
        """Yields one sentence on what the game is now worth to the player."""

    @abstractmethod
    def notes(self, view: Any, offer: int, valuation: str | None) -> list[str]:
        """What helps the host to choose an offer."""

    @abstractmethod
    def secrets(self, state: Any) -> Section: ...

    @abstractmethod
    def prize_won(self, view: Any) -> str: ...


def host_presenter_for(game: AnyGame) -> HostPresenter:
    found: HostPresenter = import_module(f"frontends.scene.{game.name}.hosting").HOST_PRESENTER
    return found

"""What a game's screen may ask of the application, which does all that touches files or threads."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from engine.core.table import Table
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.screen import Navigator
from sims.review.tastes import OwnTaste


class RunningTask(Protocol):
    result: Any
    """The latest that the task has yielded, or None."""
    error: str | None
    is_done: bool

    def has_news(self) -> bool: ...

    def stop(self) -> None: ...


class GameNavigator(Navigator, ABC):
    animates = False
    prepares_ahead = False
    """Whether advice and reviews are worked out before anybody asks for them."""

    @property
    @abstractmethod
    def has_suspense(self) -> bool: ...

    @property
    @abstractmethod
    def has_remarks(self) -> bool: ...

    @abstractmethod
    def start_task(self, task: Task, *, is_awaited: bool = True) -> RunningTask: ...

    @abstractmethod
    def own_taste(self) -> OwnTaste: ...

    @abstractmethod
    def play_again(self, table: Table) -> None: ...

    @abstractmethod
    def replay(self, table: Table) -> None: ...

    @abstractmethod
    def what_if(self, table: Table, seq: int) -> None: ...

    @abstractmethod
    def review(self, table: Table) -> None: ...

    @abstractmethod
    def share(self, table: Table) -> None:
        """Show the lines to share for a daily game."""

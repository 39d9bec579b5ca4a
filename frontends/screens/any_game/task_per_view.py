"""A slow calculation, such as advice, that is begun again whenever the game moves on."""

from collections.abc import Callable
from typing import Any

from frontends.screens.any_game.navigator import GameNavigator, RunningTask
from frontends.screens.presenting.presentation import Task
from sims.review.tastes import OwnTaste


class TaskPerView:
    def __init__(
        self,
        navigator: GameNavigator,
        task_for: Callable[[Any, OwnTaste], Task | None],
        *,
        is_awaited: bool = True,
    ) -> None:
        self.running: RunningTask | None = None
        self._navigator, self._task_for = navigator, task_for
        self._is_awaited = is_awaited
        self._view: object = None

    def update(self, view: object) -> bool:
        """Restarts the task if the view has changed, or stops it if the view is None.

        It returns whether there is something new to show.
        """
        if view is self._view:
            return self.running is not None and self.running.has_news()
        if self.running:
            self.running.stop()
        task = None if view is None else self._task_for(view, self._navigator.own_taste())
        self._view, self.running = view, None
        if task:
            self.running = self._navigator.start_task(task, is_awaited=self._is_awaited)
        return True

"""The review of a game, as a page that fills in while it is being worked out."""

from engine.words.translation import _
from frontends.scene.presenting.presentation import Task
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.pages import Page, Section


class ReviewPage(Page):
    def __init__(self, navigator: GameNavigator, task: Task) -> None:
        waiting = Section(_("The kind of player"), (("", _("working it out…")),))
        super().__init__(navigator, _("Review"), (waiting,))
        self._task = navigator.start_task(task)

    def tick(self, seconds: float) -> bool:
        has_news = self._task.has_news()
        self.sections = self._task.result or self.sections
        return has_news

    def close(self) -> None:
        self._task.stop()

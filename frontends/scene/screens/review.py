"""The review of a game, as a page that fills in while it is being worked out."""

from engine.games.briefcases.view import View
from frontends.app.background import Background
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Navigator
from sims.review.tastes import ComparedTastes


class ReviewPage(Page):
    def __init__(self, navigator: Navigator, view: View) -> None:
        super().__init__(
            navigator, "Review", (Section("The kind of player", (("", "working it out…"),)),)
        )
        self._work = Background(
            "frontends.scene.briefcases.review:drafts", view, ComparedTastes.of(view.edition)
        )

    def tick(self, seconds: float) -> bool:
        has_news = self._work.has_news()
        self.sections = self._work.sections or self.sections
        return has_news

    def close(self) -> None:
        self._work.stop()

"""The review of a game, as a page that fills in while it is being worked out."""

from engine.games.briefcases.view import View
from frontends.scene.background import Background
from frontends.scene.judges import Judges
from frontends.scene.pages import Page, Section
from frontends.scene.screen import Navigator


class ReviewPage(Page):
    def __init__(self, navigator: Navigator, view: View) -> None:
        super().__init__(
            navigator, "Review", (Section("The kind of player", (("", "working it out…"),)),)
        )
        self._work = Background("frontends.scene.debrief:drafts", view, Judges.of(view.edition))

    def tick(self, seconds: float) -> bool:
        has_news = self._work.has_news()
        self.sections = self._work.sections or self.sections
        return has_news

    def close(self) -> None:
        self._work.stop()

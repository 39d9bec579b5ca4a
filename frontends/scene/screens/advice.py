"""The advisor at a game's side: silent until it is asked for, and then at every offer."""

from typing import Any

from engine.games.briefcases.view import Phase, View
from frontends.app.background import Background
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import ComparedTastes

_THINKING = Section("Advice", (("", "Thinking…"),))


class Advisor:
    def __init__(self) -> None:
        self.on = False
        self._about: View | None = None
        self._work: Background | None = None

    @property
    def advice(self) -> Section | None:
        if self._work is None:
            return None
        return self._work.sections[0] if self._work.sections else _THINKING

    def follow(self, view: Any) -> bool:
        """Keep up with the screen, and say whether there is something new to show."""
        about = view if self.on and view.phase is Phase.DECIDING else None
        if about is self._about:
            return self._work is not None and self._work.has_news()
        self.stop()
        self._about = about
        if about is not None:
            question = about.edition, about.prizes, about.offer, ComparedTastes.of(about.edition)
            self._work = Background("frontends.scene.briefcases.advice:counsel", *question)
        return True

    def stop(self) -> None:
        if self._work:
            self._work.stop()
        self._work = self._about = None

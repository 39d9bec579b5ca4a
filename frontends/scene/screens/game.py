"""What a live game and a replay have in common: one screen, fed with public events."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Any

from engine.core.game import AnyGame, Event
from engine.core.header import PublicHeader
from engine.core.moves import Update
from engine.words.text import joined
from frontends.scene.presenting.presentation import Dialog, Moment
from frontends.scene.presenting.presenter import staging_for
from frontends.scene.screens.help import help_for_other_game, help_page
from frontends.scene.toolkit.pages import Section
from frontends.scene.toolkit.playhead import Pace, Playhead
from frontends.scene.toolkit.screen import Button, Navigator, Screen

if TYPE_CHECKING:
    from frontends.scene.screens.advice import Advisor


class GameScreen(Screen):
    playing = False

    def __init__(self, navigator: Navigator, game: AnyGame, public: PublicHeader) -> None:
        super().__init__(navigator)
        self.game = game
        self.public = public
        self.staging = staging_for(game)
        self.playhead = Playhead(
            Update(1, Event(), game.view(game.start(public.rules)), ""), self.pace
        )
        self.log_scroll = 0
        """How many of the log book's latest sentences are scrolled out of sight."""
        self.typed = ""
        self.notice = ""
        self._advisor: Advisor | None = None

    @property
    def view(self) -> Any:
        return self.playhead.current.view

    @property
    def moment(self) -> Moment:
        upcoming, progress = self.playhead.suspense or (None, 0.0)
        return Moment(
            self.game,
            self.public,
            self.view,
            self.playhead.current.event,
            self.playhead.age,
            upcoming.event if upcoming else None,
            progress,
            self.playing,
        )

    @property
    def latest_words(self) -> str:
        """The last sentence, or before there is one, what the game is."""
        return self.playhead.current.sentence or self.game.describe(self.public.rules)

    @property
    def dialog(self) -> Dialog | None:
        return self.staging.dialog(self.moment)

    @property
    def title(self) -> str:
        public = self.public
        what_if = "what if" if public.origin.kind == "fork" else None
        return joined(public.rules.name, public.contestant, what_if, between=" · ")

    @property
    def footnote(self) -> str:
        """Small print for the foot of the window."""
        return ""

    @property
    def advice(self) -> Section | None:
        return self._advisor.advice if self._advisor else None

    def study_buttons(self) -> list[Button]:
        """Help with the game itself, for a game that has any."""
        if not self.staging.is_solvable:
            return []
        is_on = self._advisor is not None and self._advisor.on
        return [Button("advice", "Hide advice" if is_on else "Advice", self._toggle_advice, "a")]

    def review_buttons(self, view: Any) -> list[Button]:
        def review() -> None:
            from frontends.scene.screens.review import ReviewPage

            self.navigator.open(ReviewPage(self.navigator, view))

        return [Button("review", "Review", review, "v")] if self.staging.is_solvable else []

    def open_help(self) -> None:
        navigator, rules = self.navigator, self.public.rules
        if self.staging.is_solvable:
            navigator.open(help_page(navigator))
        else:
            navigator.open(help_for_other_game(navigator, rules.name, self.game.describe(rules)))

    def pace(self, update: Update) -> Pace:
        return self.staging.pace(update)

    def key_bar(self, placed: Container[str]) -> list[Button]:
        """The shortcuts, led by any choice with a key that the frontend has found no place for."""
        unplaced = [button for button in self.buttons() if button.key and button.id not in placed]
        return [*unplaced, *self.shortcuts()]

    @property
    def offers_numbers(self) -> bool:
        return any(button.id.isdecimal() for button in self.buttons())

    @property
    def log_book_title(self) -> str:
        return f"Log book (↓ {self.log_scroll} more)" if self.log_scroll else "Log book"

    def log_book(self) -> Iterator[str]:
        """The sentences in sight, latest first."""
        for index in range(self.playhead.index - self.log_scroll, 0, -1):
            yield self.playhead.frames[index].sentence

    def scroll(self, lines: int) -> None:
        self.log_scroll = max(0, min(self.log_scroll - lines, self.playhead.index - 1))

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self.scroll(-3 if key == "pageup" else 3)
        else:
            super().press(key)

    def tick(self, seconds: float) -> bool:
        moving = self.playhead.running and not self.playhead.at_end
        before = self.playhead.index
        self.playhead.advance(seconds)
        if self.playhead.index != before:
            self.log_scroll = 0
        has_news = self._advisor is not None and self._advisor.follow(self.view)
        return moving or has_news

    def close(self) -> None:
        if self._advisor:
            self._advisor.stop()

    def _toggle_advice(self) -> None:
        from frontends.scene.screens.advice import Advisor  # most games never ask

        self._advisor = self._advisor or Advisor()
        self._advisor.on = not self._advisor.on
        self._advisor.follow(self.view)
        if self._advisor.on and self.advice is None:
            self.notice = "The advisor will speak at the next offer."

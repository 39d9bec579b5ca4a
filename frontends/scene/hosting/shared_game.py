"""A game that the console and the room's screen both show."""

from engine.hosting.quiz import Quiz
from engine.hosting.show import LiveShow
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.play import PlayScreen


class SharedGameScreen(PlayScreen):
    """A dialog that is put away on one screen goes from the other too."""

    def __init__(self, navigator: GameNavigator, show: LiveShow) -> None:
        super().__init__(navigator, show.table)
        self._show = show
        self._quiz = Quiz(show.table, show.file, host_presenter_for(show.table.game))

    @property
    def title(self) -> str:
        if not (self._show.plan.takes_turns and self._table.turn):
            return super().title
        return _(self._header.rules.name) + " · " + _("Turn: {team}", team=self._quiz.team)

    @property
    def is_players_turn(self) -> bool:
        return super().is_players_turn and self._quiz.question is None

    def _answer(self, text: str) -> None:
        if self._quiz.question is None:
            super()._answer(text)

    def dismiss_dialog(self) -> None:
        super().dismiss_dialog()
        self._show.dismissed_seq = self._dismissed_seq

    def tick(self, seconds: float) -> bool:
        before, self._dismissed_seq = self._dismissed_seq, self._show.dismissed_seq
        return super().tick(seconds) or before != self._dismissed_seq

"""Keeping the room's screen on the game, question or scoreboard that the show has reached."""

from functools import partial
from pathlib import Path

from engine.hosting.show import LiveShow
from engine.words.translation import _
from frontends.app.application import Application
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.audience import AudienceScreen
from frontends.scene.hosting.poster import PosterScreen, poster_of
from frontends.scene.hosting.scoreboard import Scoreboard
from frontends.scene.toolkit.screen import Button, Screen

_SECONDS_BEFORE_A_QUESTION = 2.5
"""So that the room can take in the case that was just opened."""


class AudienceApplication(Application):
    """Nothing that is done in the window can end the show, unless the host has no other screen."""

    def __init__(self, show: LiveShow) -> None:
        super().__init__(animates=True)
        self.is_closed = False
        self._show, self._table = show, show.table
        self._actions = HostActions(show, self) if show.plan.one_screen else None
        self._game = AudienceScreen(self, show, self._host_keys)
        self.screens = [self._game]
        self.tick(0)

    def quit(self) -> None:
        self.is_closed = True

    def open_file(self, path: Path) -> None:
        pass

    def tick(self, seconds: float) -> bool:
        show, before = self._show, self.screen
        if self._table is not show.table:
            self._game.close()
            self._table, self._game = show.table, AudienceScreen(self, show, self._host_keys)
        if before is not self._game:
            self._game.tick(seconds)
        self.screens = [self._wanted(before)]
        return super().tick(seconds) or self.screen is not before

    def _wanted(self, before: Screen) -> Screen:
        if self._show.scoreboard_is_up:
            is_up = before.layout == Scoreboard.layout
            return before if is_up else Scoreboard(self, self._show, self._host_keys)
        playhead = self._game.playhead
        is_still = playhead.at_end and playhead.age >= _SECONDS_BEFORE_A_QUESTION
        if not is_still or (poster := poster_of(self._show)) is None:
            return self._game
        if getattr(before, "poster", None) == poster:
            return before
        return PosterScreen(self, _(self._table.header.rules.name), poster, self._host_keys)

    def _host_keys(self) -> list[Button]:
        """For a host with one screen. None of them shows anything private."""
        if (actions := self._actions) is None:
            return []
        show, keys = self._show, list[Button]()
        if not self._game.playhead.at_end:
            pass
        elif show.table.turn is None:
            scores = partial(setattr, show, "scoreboard_is_up", True)
            keys += [Button("scores", _("Scoreboard"), scores, "s")] * (not show.scoreboard_is_up)
            keys.append(Button("next", _("Next game"), self._next_game, "n"))
        elif actions.quiz.question and self.screen is not self._game:
            keys.append(Button("right", _("Right"), partial(actions.quiz.mark, right=True), "y"))
            keys.append(Button("wrong", _("Wrong"), partial(actions.quiz.mark, right=False), "x"))
        else:
            keys += (
                Button(m.id, m.label, partial(actions.make, m.id), m.key) for m in actions.moves()
            )
        if show.table.turn:
            keys.append(Button("undo", _("Undo"), actions.quiz.undo, "u"))
            keys.append(Button("mean", _("Mean"), actions.toggle_worked_mean, "="))
        return [*keys, Button("quit", _("Save and quit"), self.quit, "q")]

    def _next_game(self) -> None:
        self.alert = (self._actions and self._actions.next_game()) or None

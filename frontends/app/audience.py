"""Keeping the room's screen on the game, question or scoreboard that the show has reached."""

from functools import partial
from pathlib import Path

from engine.hosting.live_show import LiveShow, RoomSeat
from engine.show.state import Showing
from engine.show.views import RoomView
from engine.words.translation import _
from frontends.app.application import Application
from frontends.scene.hosting.audience import AudienceScreen
from frontends.scene.hosting.commands import host_commands, reserved_keys
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.host_command import HostCommand
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.hosting.poster import Poster, PosterScreen, poster_of
from frontends.scene.hosting.scoreboard import Finale, Scoreboard, is_finale
from frontends.scene.toolkit.screen import Button, Screen

_SECONDS_BEFORE_THE_FINALE = 8.0


class AudienceApplication(Application):
    """Nothing that is done in the window can end the show, unless the host has no other screen."""

    _seconds_before_a_question = 2.5
    """So that the room can take in the case that was just opened."""

    def __init__(self, show: LiveShow) -> None:
        super().__init__(animates=True)
        self.is_closed = False
        self._seat, self._presenter = RoomSeat(show), host_presenter_for(show.table.game)
        host = self._new_host(show)
        self._host = host if show.plan.one_screen else None
        self._reserved_keys = reserved_keys(host)
        self._game = self._screen_of_the_game()
        self.screens = [self._game]
        self.tick(0)

    def quit(self) -> None:
        self.is_closed = True

    def open_file(self, path: Path) -> None:
        pass

    def press(self, key: str) -> None:
        """A case's number puts the right answer away, and is then typed whole."""
        if key.isdecimal() and self._seat.view.question is None and not self.done:
            self.screen.click("continue")
            self.tick(0)
        super().press(key)

    def tick(self, seconds: float) -> bool:
        before = self.screens[0]  # a host with one screen may have a menu on top of it
        if self._game.is_for_an_earlier_game:
            self._game.close()
            self._game = self._screen_of_the_game()
        # A case that the dealer has picked is not opened until the answer has been put away.
        if self.screen is not self._game and not self._seat.view.shows_answer:
            self._game.tick(seconds)
        self.screens[0] = self._wanted(before)
        return super().tick(seconds) or self.screens[0] is not before

    def _new_host(self, show: LiveShow) -> Host:
        return Host(show, self)

    def _screen_of_the_game(self) -> AudienceScreen:
        return AudienceScreen(self, self._seat, self._host_keys, self._reserved_keys)

    def _wanted(self, before: Screen) -> Screen:
        room = self._seat.view
        playhead = self._game.playhead
        still_for = playhead.age if playhead.at_end else 0.0
        is_finale_due = room.is_after_last_contestant and still_for >= _SECONDS_BEFORE_THE_FINALE
        if is_finale_due or room.showing in (Showing.SCORES, Showing.FINALE):
            if isinstance(before, Scoreboard) and before.room is room:
                return before
            return self._scoreboard(room)
        is_due = room.shows_answer or still_for >= self._seconds_before_a_question
        if not is_due or (poster := self._poster(room)) is None:
            return self._game
        if isinstance(before, PosterScreen) and before.poster == poster:
            return before
        return PosterScreen(self, _(room.header.rules.name), poster, self._host_keys)

    def _scoreboard(self, room: RoomView) -> Screen:
        board = Finale if is_finale(room) else Scoreboard
        return board(self, room, self._presenter, self._host_keys)

    def _poster(self, room: RoomView) -> Poster | None:
        return poster_of(room, self._presenter)

    def _host_keys(self) -> list[Button]:
        """For a host with one screen. None of them shows anything private."""
        if self._host is None:
            return []
        # The host answers only what the room can already see.
        has_more_to_show = self._seat.view.question is not None or not self._game.playhead.at_end
        is_behind = self.screen is self._game and has_more_to_show
        keys = [
            Button(command.word, command.label, partial(self._run, command), command.key)
            for command in host_commands(self._host)
            if command.is_offered
            and not command.needs_console
            and not (command.is_choice and is_behind)
        ]
        return [*keys, Button("quit", _("Save and quit"), self.quit, "q")]

    def _run(self, command: HostCommand) -> None:
        if command.menu:
            self.open(command.menu(self))
            return
        reply = command.run("")
        if reply and reply.sentence and (reply.sections or not reply.is_on_screen):
            self.alert = reply.sentence

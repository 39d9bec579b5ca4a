"""Keeping the room's screen on the lobby, game, slide or scoreboard that the show has reached."""

from functools import partial
from pathlib import Path

from engine.show.events import Showing, Step
from engine.show.results import Results
from engine.show.views import RoomView
from engine.words.translation import _
from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.screen import Button, Screen
from frontends.services.application import Application
from frontends.show.commands.ending import ending_commands
from frontends.show.commands.people_menus import open_person_called
from frontends.show.commands.row import HostCommand
from frontends.show.commands.table import host_commands, reserved_keys
from frontends.show.game_screens import RoomGameScreen
from frontends.show.host import Host, Watcher
from frontends.show.room_screens.debrief import DebriefScreen, DebriefSlide
from frontends.show.room_screens.lobby import Lobby
from frontends.show.room_screens.scoreboard import Scoreboard, scores_for_room
from frontends.show.room_screens.slides import RoomSlide, paused_line, slide_of

_SECONDS_BEFORE_THE_FINALE = 8.0
_SECONDS_BEFORE_A_QUESTION = 2.3
"""A wait before a question, so that the room can take in the case that was just opened."""


class RoomApplication(Application):
    """The room's screens.

    Nothing done on them can end the show, unless they have the host's keys.
    """

    is_seen_by_the_room = True

    def __init__(self, host: Host, *, has_host_keys: bool = False) -> None:
        super().__init__(animates=True)
        self.has_host_keys = has_host_keys
        self.is_closed = self.has_quit = False
        self._host, self._reserved_keys = host, reserved_keys(host)
        self._game = self._new_game_screen()
        self._watcher = Watcher(host)
        self._scored_room: RoomView | None = None
        self.screens = [self._game]
        self.tick(0)

    def quit(self) -> None:
        self.is_closed = True

    def save_and_quit(self) -> None:
        self.is_closed = self.has_quit = True

    def open_file(self, path: Path) -> None:
        pass

    def press(self, key: str) -> None:
        """Handles a key.

        A digit dismisses the right answer, and also counts towards a case's number.
        """
        if key.isdecimal() and self._host.room.tally and len(self.screens) == 1:
            self.screen.click("continue")
            self.tick(0)
        super().press(key)

    def tick(self, seconds: float) -> bool:
        host, before = self._host, self.screens[0]  # the host may have a menu on top of it
        has_news = self._watcher.update(seconds, self._tell_of_fault)
        host.note_menu(len(self.screens) > 1)
        if self._game.is_for_another_game:
            self._game.close()
            self._game = self._new_game_screen()
        # A case that the dealer has picked is not opened until the answer has been put away.
        if self.screen is not self._game and not host.room.tally:
            self._game.tick(seconds)
        if self._are_phones_ahead():
            self._game.playhead.skip()
        self.screens[0] = self._wanted(before)
        notice = self._watcher.notice if self.has_host_keys else ""
        paused = paused_line(host.room, self.has_host_keys) if len(self.screens) == 1 else ""
        self.banner = notice or paused
        return super().tick(seconds) or has_news or self.screens[0] is not before

    def _are_phones_ahead(self) -> bool:
        """Whether the phones' timer has started while this screen is still on an animation."""
        is_asking = self._host.room.are_answers_open and not self._host.is_delayed
        return is_asking and not self._game.playhead.at_end

    def _tell_of_fault(self, fault: str) -> None:
        if self.has_host_keys:
            self.alert = fault

    def _new_game_screen(self) -> RoomGameScreen:
        return RoomGameScreen(self, self._host, self._host_keys, self._reserved_keys)

    def _wanted(self, before: Screen) -> Screen:
        host, room, playhead = self._host, self._host.room, self._game.playhead
        if room.step is Step.LOBBY or room.showing is Showing.HOW_TO_JOIN:
            if isinstance(before, Lobby):
                return before
            return Lobby(self, host, self._host_keys, partial(open_person_called, host, self))
        if slide_of_debrief := host.debrief_slide:
            return self._debrief_screen(before, slide_of_debrief)
        still_for = playhead.age if playhead.at_end else 0.0
        is_finale_due = room.step is Step.ENDED and still_for >= _SECONDS_BEFORE_THE_FINALE
        if room.results and (is_finale_due or room.showing is Showing.SCORES):
            return self._scoreboard(before, room.results)
        is_on_phones = room.are_answers_open and not host.is_delayed
        is_due = room.tally or is_on_phones or still_for >= _SECONDS_BEFORE_A_QUESTION
        if not is_due or (slide := slide_of(room, host.presenter, host.phones)) is None:
            return self._game
        if isinstance(before, RoomSlide) and before.slide == slide:
            return before
        return RoomSlide(self, host, slide, self._host_keys)

    def _scoreboard(self, before: Screen, results: Results) -> Screen:
        """The scores are made again only when the show has changed, as a large room has many."""
        room = self._host.room
        if isinstance(before, Scoreboard) and room is self._scored_room:
            return before
        self._scored_room = room
        scores = scores_for_room(room, results, self._host.presenter)
        if isinstance(before, Scoreboard) and before.scores == scores:
            return before
        return Scoreboard(self, scores, self._host_keys)

    def _debrief_screen(self, before: Screen, slide: DebriefSlide) -> Screen:
        slides, title = self._host.debrief_work.draft.slides, _("How the room decided")
        status = f"{slides.index(slide) + 1}/{len(slides)}" if slide in slides else ""
        if isinstance(before, DebriefScreen) and (before.slide, before.status) == (slide, status):
            return before
        return DebriefScreen(self, title, status, slide, self._host_keys)

    def _host_keys(self) -> list[Button]:
        """The host's keys for the room's screen, none of which shows anything private."""
        if not self.has_host_keys:
            return []
        # The host answers only what the room can already see.
        has_more_to_show = self._host.room.question is not None or not self._game.playhead.at_end
        is_behind = self.screen is self._game and has_more_to_show
        commands = host_commands(self._host, self._host.prompt_id)
        if isinstance(self.screen, DebriefScreen):
            commands = ending_commands(self._host)
        keys = [
            Button(command.word, command.label, partial(self._run, command), command.key)
            for command in sorted(commands, key=lambda command: not command.is_choice)
            if command.is_offered
            and not command.needs_console
            and not (command.is_choice and is_behind)
        ]
        if open_console := self._host.open_console:
            keys.append(Button("console", _("Console"), open_console, "w"))
        return [*keys, Button("quit", _("Save and quit"), self.save_and_quit, "q")]

    def _run(self, command: HostCommand) -> None:
        if command.menu:
            self.open(command.menu(self))
        elif (reply := command.run("")) and not reply.is_on_screen:
            if reply.sections:
                self.open(Page(self, reply.title, reply.sections))
            else:
                self.alert = reply.sentence

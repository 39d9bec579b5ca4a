"""The room's screen in a show on phones."""

from engine.hosting.live_show import LiveShow
from engine.show.state import Showing
from engine.show.views import RoomView
from engine.words.translation import _
from frontends.app.audience import AudienceApplication
from frontends.scene.hosting.audience import AudienceScreen
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.poster import Poster, PosterScreen
from frontends.scene.phones.host import CrowdsHost, Server
from frontends.scene.phones.lobby import Lobby, crowd_of
from frontends.scene.phones.phone_presenter import phone_presenter_for
from frontends.scene.phones.screens import (
    SECONDS_BETWEEN_COUNTS,
    CrowdsRoomScreen,
    progress_line,
    result_poster,
)
from frontends.scene.phones.standings import Podiums
from frontends.scene.toolkit.screen import Screen


class CrowdsRoom(AudienceApplication):
    _seconds_before_a_question = 1.5

    def __init__(self, show: LiveShow, server: Server) -> None:
        self._server, self._phones = server, phone_presenter_for(show.table.game)
        self._progress, self._progress_age = "", 0.0
        super().__init__(show)
        self.frame_lock = show.lock

    def tick(self, seconds: float) -> bool:
        crowd, before = crowd_of(self._seat), self._progress
        self._progress_age += seconds
        if not crowd.is_ballot_open or crowd.tally:
            self._progress = ""
        elif not before or self._progress_age >= SECONDS_BETWEEN_COUNTS:
            self._progress = progress_line(crowd, self._server.seconds_left())
            self._progress_age = 0.0
        has_changed = super().tick(seconds)
        if isinstance(poster := self.screens[0], PosterScreen):
            poster.progress = self._progress
        return has_changed or self._progress != before

    def _new_host(self, show: LiveShow) -> Host:
        return CrowdsHost(show, self, self._server)

    def _screen_of_the_game(self) -> AudienceScreen:
        return CrowdsRoomScreen(
            self, self._seat, self._host_keys, self._reserved_keys, lambda: self._progress
        )

    def _wanted(self, before: Screen) -> Screen:
        if crowd_of(self._seat).is_started and self._seat.view.showing is not Showing.HOW_TO_JOIN:
            return super()._wanted(before)
        return before if isinstance(before, Lobby) else Lobby(self, self._seat, self._host_keys)

    def _scoreboard(self, room: RoomView) -> Screen:
        return Podiums(self, room, self._presenter, self._host_keys)

    def _poster(self, room: RoomView) -> Poster | None:
        assert room.crowd is not None
        if room.showing is Showing.MEAN:
            return super()._poster(room)
        if room.crowd.tally:
            return result_poster(room, room.crowd.tally, self._phones)
        return Poster(_("Answer on your phone"), *room.question) if room.question else None

"""All that a phone can do in a show: join it, see its own state, and move as itself."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from engine.core.game import Seat
from engine.errors import IllegalMove, StaleMove
from engine.hosting.live_show import LiveShow
from engine.show.crowd import Person
from engine.show.phones.commands import Answer, Join, Pick
from engine.show.phones.views import PhoneView, phone_view
from engine.words.translation import _
from frontends.phones.grades import Grades
from frontends.phones.limits import ANSWERS_PER_ASK
from frontends.phones.timer import Timer
from frontends.scene.phones.page import TYPED, page_of


class TooManyChanges(IllegalMove):
    pass


class SeatLost(IllegalMove):
    def __str__(self) -> str:
        return _("This phone has no seat in the show. Join with your name.")


class Seats:
    """It is used only from the server's thread. A phone is known by its token's hash."""

    def __init__(self, show: LiveShow, timer: Timer, grades: Grades) -> None:
        self._show, self._timer, self._grades = show, timer, grades
        self._people: Mapping[int, Person] = {}
        self._by_token: dict[str, Person] = {}
        self._changes, self._changes_at = Counter[int](), 0
        self._syncing, self._writes, self._writes_synced = asyncio.Lock(), 0, 0

    def holder_of(self, token: str) -> Person | None:
        if (people := self._show.state.crowd.people) is not self._people:
            self._people, self._by_token = people, {one.token_hash: one for one in people.values()}
        return self._by_token.get(_hashed(token))

    async def join(self, name: str, team: str) -> str:
        token = secrets.token_urlsafe(24)
        self._show.play(Seat.PLAYER, Join(name, team, _hashed(token)))
        await self._wait_for_the_disk()
        return token

    def state_for(self, token: str) -> dict[str, Any]:
        show = self._show
        with show.lock:  # so that the `ask` is that of what is shown
            person = self._person(token)
            self._timer.follow()
            view, grades = self._view_for(person), self._grades.report_for(show.state, person)
            seconds = self._timer.seconds_left() if view.is_asked or view.is_picking else None
            ask = show.asked_at
        return {"ask": ask, **page_of(view, show.state.plugin, grades), "seconds_left": seconds}

    async def move(self, token: str, move_id: str, ask: int, text: str) -> None:
        show = self._show
        with show.lock:
            person = self._person(token)
            if ask != show.asked_at:
                raise StaleMove
            view = self._view_for(person)
            answer = _answer_in(view, move_id, text)
            if view.is_picking:
                show.play(Seat.PLAYER, Pick(person.number, answer))
            elif answer != view.answer:  # a double tap counts once
                self._count_change(person.number)
                show.play(Seat.PLAYER, Answer(person.number, answer))
        await self._wait_for_the_disk()

    def _person(self, token: str) -> Person:
        if (person := self.holder_of(token)) is None:
            raise SeatLost
        return person

    def _view_for(self, person: Person) -> PhoneView:
        crowd = self._show.room_view.crowd
        assert crowd is not None
        return phone_view(self._show.state, crowd, person)

    def _count_change(self, person: int) -> None:
        if self._changes_at != self._show.asked_at:
            self._changes, self._changes_at = Counter(), self._show.asked_at
        self._changes[person] += 1
        if self._changes[person] > ANSWERS_PER_ASK:
            raise TooManyChanges(_("You have changed this answer too often. Your last one stands."))

    async def _wait_for_the_disk(self) -> None:
        """All that was written while one wait went on is covered by the next."""
        self._writes += 1
        own = self._writes
        async with self._syncing:
            if self._writes_synced < own:
                writes = self._writes
                await asyncio.to_thread(self._show.sync)
                self._writes_synced = writes


def _answer_in(view: PhoneView, move_id: str, text: str) -> str:
    if not view.is_asked or view.possible:
        return move_id
    if move_id != TYPED:
        raise IllegalMove(_("This answer must be typed."))
    return text


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()

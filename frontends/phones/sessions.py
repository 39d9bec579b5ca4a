"""All that a phone can do: join, see its own state, and answer as itself."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Hashable, Mapping
from hashlib import sha256
from typing import Any

from engine.core.game import Seat
from engine.errors import IllegalMove, StaleMove
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner, Snapshot
from engine.quiz.question import Picture
from engine.show.commands import Answer, Join
from engine.show.own_games import own_view
from engine.show.state import Person
from engine.show.views import OwnView, own_view_of
from engine.words import language
from engine.words.translation import _
from frontends.phones.grades import Grades
from frontends.phones.limits import ANSWERS_PER_ASK
from frontends.scene.toolkit.report import Report
from frontends.show.phone_page import TYPED, PhonePages


class TooManyChanges(IllegalMove):
    pass


class SeatLost(IllegalMove):
    def __str__(self) -> str:
        return _("This phone has no seat in the show. Join with your name.")


class PhoneSessions:
    """Serves each phone, which is known by its token's hash. Only the server's thread uses it."""

    def __init__(self, runner: Runner, pacer: Pacer, grades: Grades) -> None:
        self._runner, self._pacer, self._grades = runner, pacer, grades
        self._people: Mapping[int, Person] = {}
        self._by_token: dict[str, Person] = {}
        self._changes, self._changes_at = Counter[int](), 0
        self._pages: dict[Hashable, dict[str, Any]] = {}
        self._pages_are_of: object = None

    def holder_of(self, token: str, snapshot: Snapshot | None = None) -> Person | None:
        if (people := (snapshot or self._runner.snapshot).state.people) is not self._people:
            self._people, self._by_token = people, {one.token_hash: one for one in people.values()}
        return self._by_token.get(_hashed(token))

    async def join(self, name: str, team: str) -> str:
        token = secrets.token_urlsafe(24)
        await asyncio.wrap_future(self._runner.send(Seat.PLAYER, Join(name, team, _hashed(token))))
        return token

    def state_for(self, token: str) -> dict[str, Any]:
        snapshot = self._runner.snapshot
        person = self._person(token, snapshot)
        own = own_view_of(snapshot.state, snapshot.room, person.number)
        grades = self._grades.report_for(snapshot.state, person.number, own.answers)
        seconds = self._pacer.time_left(snapshot) if own.is_asked or own.is_picking else None
        delay = self._pacer.delay_left(snapshot)
        return {
            "ask": snapshot.prompt_id,
            "name": person.name,
            "team": person.team,
            "seconds_left": None if seconds is None else round(seconds, 1),
            "news_in": round(delay.until_known, 1),
            "starts_in": round(delay.until_over, 1),
            "is_paused": snapshot.room.is_paused,
            **self._page(snapshot, own, grades),
        }

    def picture(self, token: str, name: str) -> Picture | None:
        """Only that of a question that has been asked."""
        snapshot = self._runner.snapshot
        self._person(token, snapshot)
        show = snapshot.state
        asked = (*(one.question for one in show.marked), show.question)
        pictures = (show.plan.questions[place].picture for place in asked if place is not None)
        return next((one for one in pictures if one and one.name == name), None)

    async def move(self, token: str, move_id: str, ask: int, text: str, decimal_mark: str) -> None:
        snapshot = self._runner.snapshot
        number, room = self._person(token, snapshot).number, snapshot.room
        if ask != snapshot.prompt_id:
            raise StaleMove
        has_text = room.question is not None and room.question.control != "choices"
        if has_text and move_id != TYPED:
            raise IllegalMove(_("This answer must be typed."))
        answer = text if has_text else move_id
        if room.are_answers_open and answer != snapshot.state.answers.get(number):
            self._count_change(number, ask)
        command = Answer(number, answer, decimal_mark if has_text else "")
        await asyncio.wrap_future(self._runner.send(Seat.PLAYER, command, ask))

    def _person(self, token: str, snapshot: Snapshot) -> Person:
        if (person := self.holder_of(token, snapshot)) is None:
            raise SeatLost
        return person

    def _page(self, snapshot: Snapshot, own: OwnView, grades: Report | None) -> dict[str, Any]:
        """Most phones show the same page, and other people's answers change none of them."""
        show, room = snapshot.state, snapshot.room
        moment = snapshot.prompt_id, room.tally, room.whose_turn, room.picks
        if moment != self._pages_are_of:
            self._pages, self._pages_are_of = {}, moment
        key = own, language.current().code, grades and grades.headline
        if key not in self._pages:
            own_game = (
                None if own.answers is None else own_view(show, show.last_counted_game, own.answers)
            )
            self._pages[key] = PhonePages(room, show.plugin).page(own, own_game, grades)
        return self._pages[key]

    def _count_change(self, person: int, ask: int) -> None:
        if self._changes_at != ask:
            self._changes, self._changes_at = Counter(), ask
        self._changes[person] += 1
        if self._changes[person] > ANSWERS_PER_ASK:
            raise TooManyChanges(_("You have changed this answer too often. Your last one stands."))


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()

"""All that a phone can do: join, see its own state, and answer as itself."""

import asyncio
import re
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Literal

from engine.core.game import Seat
from engine.errors import IllegalMove, StaleMove
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner, Snapshot
from engine.hosting.tokens import hash_of, new_token
from engine.quiz.question import Picture
from engine.show.commands import Answer, CloseSeat, Join
from engine.show.own_games import own_view
from engine.show.people import free_names, open_seats, why_seat_was_lost
from engine.show.state import Person
from engine.show.views import OwnView, own_view_of
from engine.words import language
from engine.words.translation import _
from frontends.phones.grades import Grades
from frontends.phones.limits import ANSWERS_PER_ASK
from frontends.phones.presence import Presence
from frontends.phones.requests import JoinRequest, MoveRequest
from frontends.screens.toolkit.report import Report
from frontends.show.phone.page import TYPED, PhonePages
from frontends.show.phone.types import Page, State, Unseated


class TooManyChanges(IllegalMove):
    pass


class SeatLost(IllegalMove):
    def __init__(self, reason: Literal["removed", "moved"] | None) -> None:
        self.reason = reason

    def __str__(self) -> str:
        if self.reason == "removed":
            return _("The host has removed you from the show.")
        if self.reason == "moved":
            return _("The host has handed your seat to another phone.")
        return _("This phone has no seat in the show. Join with your name.")


class PhoneSessions:
    """Serves each phone, which is known by its token's hash. Only the server's thread uses it."""

    def __init__(self, runner: Runner, pacer: Pacer, grades: Grades, presence: Presence) -> None:
        self._presence = presence
        self._runner, self._pacer, self._grades = runner, pacer, grades
        self._people: Mapping[int, Person] = {}
        self._by_token: dict[str, Person] = {}
        self._changes, self._changes_at = Counter[int](), 0
        self._pages: dict[Hashable, Page] = {}
        self._pages_are_of: object = None

    def holder_of(self, token: str, snapshot: Snapshot | None = None) -> Person | None:
        if (people := (snapshot or self._runner.snapshot).state.people) is not self._people:
            self._people, self._by_token = people, {one.token_hash: one for one in people.values()}
        return self._by_token.get(hash_of(token))

    def person_with(self, token: str, snapshot: Snapshot | None = None) -> Person:
        """The person who has this token. Raises `SeatLost`."""
        if (person := self.holder_of(token, snapshot)) is None:
            raise SeatLost(why_seat_was_lost(self._runner.snapshot.state, hash_of(token)))
        return person

    def knows(self, token: str) -> bool:
        """Whether a token has a seat, or has had one."""
        show = self._runner.snapshot.state
        return bool(self.holder_of(token) or why_seat_was_lost(show, hash_of(token)))

    def note_request(self, token: str) -> Person | None:
        if person := self.holder_of(token):
            self._presence.note_request(person.number)
        return person

    def close_seats_in_use(self) -> None:
        """Keeps anybody else from taking an open seat whose own phone is connected."""
        for person in open_seats(self._runner.snapshot.state):
            if self._presence.is_listening(person.number):
                self._runner.send(Seat.PLAYER, CloseSeat(person.number))

    def about_joining(self, refusal: SeatLost) -> Unseated:
        show = self._runner.snapshot.state
        return Unseated(
            error=str(refusal),
            reason=refusal.reason,
            names=[*(person.name for person in open_seats(show)), *free_names(show)],
            can_type_name=not (show.plan.roster or show.is_door_shut),
            is_door_shut=show.is_door_shut,
        )

    async def join(self, request: JoinRequest) -> str:
        self.close_seats_in_use()
        token = new_token(self._runner.snapshot.state.header.id, request.key)
        claim_hash = request.claim and hash_of(re.sub(r"\W", "", request.claim))
        command = Join(request.name, request.team, hash_of(token), claim_hash)
        await asyncio.wrap_future(self._runner.send(Seat.PLAYER, command))
        self.note_request(token)
        return token

    def state_for(self, token: str) -> State:
        snapshot = self._runner.snapshot
        person = self.person_with(token, snapshot)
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
        """A question's picture, but only once that question has been asked."""
        snapshot = self._runner.snapshot
        self.person_with(token, snapshot)
        show = snapshot.state
        asked = (*(one.question for one in show.marked), show.question)
        pictures = (show.plan.questions[place].picture for place in asked if place is not None)
        return next((one for one in pictures if one and one.name == name), None)

    async def move(self, token: str, move: MoveRequest, decimal_mark: str) -> None:
        snapshot = self._runner.snapshot
        number, room = self.person_with(token, snapshot).number, snapshot.room
        if move.ask != snapshot.prompt_id:
            raise StaleMove
        has_text = room.question is not None and room.question.control != "choices"
        if has_text and move.id != TYPED:
            raise IllegalMove(_("This answer must be typed."))
        answer = move.text if has_text else move.id
        if room.are_answers_open and answer != snapshot.state.answers.get(number):
            self._count_change(number, move.ask)
        command = Answer(number, answer, decimal_mark if has_text else "")
        await asyncio.wrap_future(self._runner.send(Seat.PLAYER, command, move.ask))

    def _page(self, snapshot: Snapshot, own: OwnView, grades: Report | None) -> Page:
        """One person's page. It is cached, as most phones show the same one."""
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

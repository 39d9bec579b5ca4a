"""What the room, and each person in it, may know of a show."""

from collections import Counter
from typing import Any, NamedTuple

from attrs import frozen

from engine.core.game import Command
from engine.core.header import PublicHeader, fingerprint_text, translated_name
from engine.quiz.asking import Asked, owner_of
from engine.quiz.question import Question
from engine.show.events import Address, Showing, Step
from engine.show.own_games import Answers, answers_in
from engine.show.people import open_seats
from engine.show.prizes import numbered_prizes
from engine.show.results import Results, Share, results_of, share_kept
from engine.show.state import ShowState
from engine.show.steps import are_answers_open, people_asked, people_asked_for_fun, possible_answers


class Tally(NamedTuple):
    """A result in numbers. No typed answer is in it, as the room must not be shown one."""

    question: Question | None
    """The question, or None for an offer or the swap."""
    right: int = 0
    asked: int = 0
    """How many were asked. It is 0 while the host has yet to mark an answer that was spoken."""
    choices: tuple[int, ...] = ()
    """How many took each of the question's choices."""
    decisions: dict[str, int] = {}
    """How many made each move at an offer or the swap. "" is for no answer."""
    name: str = ""
    """The name of the one who was asked, on a stage."""
    is_withdrawn: bool = False


class Pick(NamedTuple):
    command: Command
    name: str
    """The picker's name. It is empty for a pick that was made at random."""


@frozen
class RoomView:
    """What the whole room may know.

    It holds no answer to an open question, no seed and, until the game is over, no layout.
    """

    header: PublicHeader
    number: int
    game: Any
    step: Step
    showing: Showing
    everybody_plays: bool
    takes_turns: bool
    has_quiz: bool
    mean_with_offers: bool
    is_playing_on: bool
    runs_itself: bool
    is_paused: bool
    question_count: tuple[int, int] | None
    """In a lesson, the number of the question that is on show or was the last, and of how many."""
    picks: tuple[Pick, ...]
    """All the picks of this game."""

    whose_turn: str
    """A name, or nothing if it is everybody's turn."""
    question: Asked | None
    possible: tuple[str, ...]
    """The cases that can be picked, or the answers to an offer or the swap."""
    are_answers_open: bool
    asked: frozenset[int]
    asked_for_fun: frozenset[int]
    answered: int
    awaited_without_phone: tuple[str, ...]
    """The names of those whose answers the host has yet to enter."""
    prizes_left: tuple[tuple[int, str], ...]
    """While somebody chooses a real prize, each kind that is left, with its number."""
    tally: Tally | None
    """The result that is on show."""
    results: Results | None
    """The results without anybody's answers. They are given only between games."""

    names: tuple[tuple[str, str], ...]
    """Each person's name and team, in the order of joining."""
    open_seats: tuple[str, ...]
    """The names of the people who have yet to take their seat again."""
    class_size: int
    """How many names the class list has, if there is one."""
    join_at: tuple[Address, str] | None
    """The server's address, and the show's code."""
    is_door_shut: bool
    shows_fingerprint: bool
    salt: str | None
    proof: str | None
    """The text whose hash is the fingerprint."""

    @property
    def is_between_games(self) -> bool:
        return self.step in (Step.STANDINGS, Step.ENDED)

    @property
    def is_picking(self) -> bool:
        """Whether one person is to pick a case or a real prize."""
        return bool(self.whose_turn) and self.step in (Step.PICKING, Step.ENDED)

    @property
    def is_over(self) -> bool:
        return self.step is Step.ENDED and not self.is_picking


class Standing(NamedTuple):
    score: int
    place: int | None
    out_of: int
    """How many people have a place."""
    right: int
    asked: int
    team: str
    team_place: int | None
    prize: str


class Correction(NamedTuple):
    question: Question
    answer: str
    """The person's answer. It is empty if they gave none."""


class OwnView(NamedTuple):
    """What one person knows beyond what the room does.

    People in the same position have equal views.
    """

    is_asked: bool
    is_asked_for_fun: bool
    is_picking: bool
    answer: str | None
    """Their answer to what is asked now, if they have given one."""
    closed_answer: str | None
    """Their answer in the result that is on show, or None if they were not asked."""
    was_right: bool
    answers: Answers | None
    """Their decisions in this game, or None if they do not play it."""
    standing: Standing | None
    """Their total and place. It is given only between games."""
    corrections: tuple[Correction, ...]
    """Between games, the questions that they have missed."""
    share: Share
    """The part that they keep so far in this game."""
    greeting: str
    """Their name, while they wait in the lobby."""


def room_view(show: ShowState) -> RoomView:
    plan, header, asked = show.plan, show.game.header, frozenset(people_asked(show))
    salt = header.salt if show.plugin.turn(show.game.state) is None else None
    can_answer = (asked and show.step is Step.OFFERING) or show.step is Step.PICKING
    awaited = (show.people[one] for one in sorted(asked) if one not in show.answers)
    number = show.questions_used + (show.step is Step.ASKING)
    is_choosing = show.step is Step.ENDED and show.person
    return RoomView(
        header=header.public,
        number=show.game.number,
        game=show.view,
        step=show.step,
        showing=show.showing,
        everybody_plays=plan.everybody_plays,
        takes_turns=plan.takes_turns,
        has_quiz=bool(plan.questions),
        mean_with_offers=plan.shows_mean,
        is_playing_on=show.is_playing_on,
        runs_itself=plan.runs_itself,
        is_paused=show.is_paused,
        question_count=(number, len(plan.questions)) if plan.asks_each_once else None,
        picks=tuple(
            Pick(move.command, _name_of(show, move.picker))
            for move in show.game.moves
            if move.picker is not None
        ),
        whose_turn=_name_of(show, show.person),
        question=None if show.question is None else Asked.of(plan.questions[show.question]),
        possible=possible_answers(show) if can_answer else (),
        are_answers_open=are_answers_open(show),
        asked=asked,
        asked_for_fun=frozenset(people_asked_for_fun(show)),
        answered=len(asked.intersection(show.answers)),
        awaited_without_phone=tuple(one.name for one in awaited if one.has_no_phone),
        prizes_left=numbered_prizes(show) if is_choosing else (),
        tally=_tally(show) if show.shows_result else None,
        results=results_of(show)._replace(questions=()) if show.turn is None else None,
        names=tuple((show.people[one].name, show.people[one].team) for one in show.present),
        open_seats=tuple(person.name for person in open_seats(show)),
        class_size=len(plan.roster),
        join_at=(show.address, plan.phones.code) if show.address and plan.phones else None,
        is_door_shut=show.is_door_shut,
        shows_fingerprint=show.shows_fingerprint,
        salt=salt,
        proof=None if salt is None else fingerprint_text(salt, show.game.state.layout),
    )


def own_view_of(show: ShowState, room: RoomView, person: int) -> OwnView:
    """One person's view. `room` is the room's view of the same moment, which saves work."""
    closed_answer, mark = None, None
    if room.tally and show.last_closed:
        closed_answer = show.last_closed.answers.get(person)
    elif room.tally and (mark := show.marked[-1].marks.get(person)):
        closed_answer = mark.answer
    return OwnView(
        is_asked=person in room.asked,
        is_asked_for_fun=person in room.asked_for_fun,
        is_picking=room.is_picking and show.person == person,
        answer=show.answers.get(person),
        closed_answer=closed_answer,
        was_right=mark is not None and mark.is_right,
        answers=answers_in(show, show.last_counted_game, person),
        standing=_standing(room.results, person) if room.results else None,
        corrections=corrections_for(show, person) if room.results else (),
        share=share_kept(show, show.last_counted_game, person),
        greeting=show.people[person].name if show.step is Step.LOBBY else "",
    )


def corrections_for(show: ShowState, person: int) -> tuple[Correction, ...]:
    """The questions that a person missed.

    One missed twice is listed once, with the later answer.
    """
    missed = {
        one.question: mark.answer
        for one in show.marked
        if not one.is_withdrawn and (mark := one.marks.get(person)) and not mark.is_right
    }
    return tuple(Correction(show.plan.questions[place], given) for place, given in missed.items())


def _standing(results: Results, person: int) -> Standing:
    own, team = results.people[person], results.teams.get(results.people[person].team)
    out_of = sum(other.place is not None for other in results.people.values())
    team_place = team.place if team else None
    return Standing(
        own.score, own.place, out_of, own.right, own.asked, own.team, team_place, own.prize
    )


def _tally(show: ShowState) -> Tally:
    if show.step is Step.ANSWER and show.question is not None:
        return Tally(show.plan.questions[show.question], name=_name_of(show, show.person))
    if closed := show.last_closed:
        given = Counter(closed.answers.values())
        counts = {answer: given[answer] for answer in (*closed.options, "")}
        return Tally(None, asked=len(closed.answers), decisions=counts)
    marked = show.marked[-1]
    question, marks = show.plan.questions[marked.question], list(marked.marks.values())
    right = sum(mark.is_right for mark in marks)
    tally = Tally(question, right, len(marks), is_withdrawn=marked.is_withdrawn)
    if not show.plan.everybody_plays:
        return tally._replace(name=_name_of(show, marks[0].person))
    return tally._replace(choices=owner_of(question).tally(question, (one.answer for one in marks)))


def _name_of(show: ShowState, person: int | None) -> str:
    return translated_name(show.people[person].name) if person else ""

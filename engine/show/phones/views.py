"""What the room, the host and each phone may know of the people on phones."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from attrs import frozen

from engine.core.header import PublicHeader
from engine.show.crowd import Address, Ballot, Person
from engine.show.phones import ballots
from engine.show.phones.own_games import answers_in, own_view
from engine.show.phones.rankings import Rankings, Standing, rankings_of
from engine.show.plan import LETTERS
from engine.show.state import ShowState


class Asked(NamedTuple):
    """A question, without its answer."""

    text: str
    choices: tuple[str, ...]


class Tally(NamedTuple):
    """A closed ballot in numbers. No typed answer is in it, as the room must not be shown one."""

    question: Asked | None
    right_answers: tuple[str, ...]
    """Where there are choices, their letters."""
    counts: dict[str, int]
    """By each choice's letter, or each move. "" is for no answer."""
    right: int
    asked: int


class TypedAnswer(NamedTuple):
    text: str
    people: int
    is_accepted: bool


@frozen
class CrowdView:
    """For the room."""

    address: Address | None
    code: str
    names: tuple[tuple[str, str], ...]
    """Each with its team, in the order of joining."""
    is_started: bool
    is_door_shut: bool
    is_waiting: bool
    is_ballot_open: bool
    is_pick_open: bool
    people_asked: frozenset[int]
    answered: int
    picker: str | None
    tally: Tally | None
    """The one that is on show."""
    rankings: Rankings | None
    """Between games."""

    @property
    def asked(self) -> int:
        return len(self.people_asked)


@frozen
class PhoneView:
    """It holds no secret of the game, no answer to an open question, and nobody else's answer."""

    header: PublicHeader
    name: str
    team: str
    is_started: bool
    is_over: bool
    has_quiz: bool
    shows_mean: bool
    game: Any
    own_game: Any
    """The same with this person's answers in it, or None if they joined too late for this game."""
    question: Asked | None
    possible: tuple[str, ...]
    """What this person may answer now. It is empty for a typed answer too."""
    is_ballot_open: bool
    is_asked: bool
    is_picking: bool
    picker: str | None
    answer: str | None
    """Their own to the open ballot, if they have given one."""
    tally: Tally | None
    closed_answer: str | None
    """Their own in that tally, or None if they were not asked."""
    was_right: bool
    standing: Standing | None
    team_standing: Standing | None
    people: int


def crowd_view(show: ShowState) -> CrowdView:
    assert show.plan.phones is not None
    crowd, is_open = show.crowd, ballots.is_ballot_open(show)
    asked = frozenset(ballots.people_asked(show) if is_open else ())
    return CrowdView(
        address=crowd.address,
        code=show.plan.phones.code,
        names=tuple((person.name, person.team) for person in crowd.people.values()),
        is_started=crowd.is_started,
        is_door_shut=crowd.is_door_shut,
        is_waiting=crowd.is_waiting,
        is_ballot_open=is_open,
        is_pick_open=ballots.is_pick_open(show),
        people_asked=asked,
        answered=len(asked.intersection(crowd.answers)),
        picker=None if crowd.picker is None else crowd.people[crowd.picker].name,
        tally=_tally(show, crowd.ballots[-1]) if show.shows_answer else None,
        rankings=rankings_of(show) if show.turn is None else None,
    )


def phone_view(show: ShowState, room: CrowdView, person: Person) -> PhoneView:
    """`room` is of the same moment, and saves working out again what all phones share."""
    crowd, number, rankings = show.crowd, person.number, room.rankings
    is_picking = room.is_pick_open and crowd.picker == number
    is_asked = number in room.people_asked
    answers = answers_in(show, show.game, number)
    ballot = crowd.ballots[-1] if room.tally else None
    return PhoneView(
        header=show.game.header.public,
        name=person.name,
        team=person.team,
        is_started=crowd.is_started,
        is_over=show.turn is None,
        has_quiz=bool(show.plan.questions),
        shows_mean=show.plan.shows_mean,
        game=show.view,
        own_game=None if answers is None else own_view(show, show.game, answers),
        question=_asked(show, show.question),
        possible=tuple(ballots.possible_answers(show)) if is_asked or is_picking else (),
        is_ballot_open=room.is_ballot_open,
        is_asked=is_asked,
        is_picking=is_picking,
        picker=room.picker,
        answer=crowd.answers.get(number),
        tally=room.tally,
        closed_answer=ballot.answers.get(number) if ballot else None,
        was_right=ballot is not None and number in ballot.right,
        standing=rankings.people[number] if rankings else None,
        team_standing=rankings.teams.get(person.team) if rankings else None,
        people=len(crowd.people),
    )


def other_typed_answers(show: ShowState) -> list[TypedAnswer]:
    """For the host: those to the last question that were not right, with the commonest first."""
    if (ballot := ballots.last_typed_ballot(show)) is None:
        return []
    groups: dict[str, list[str]] = defaultdict(list)
    for number, answer in ballot.answers.items():
        form = ballots.plain_answer(show, answer)
        if answer and (number not in ballot.right or form in ballot.accepted):
            groups[form].append(answer)
    found = [TypedAnswer(one[0], len(one), form in ballot.accepted) for form, one in groups.items()]
    return sorted(found, key=lambda one: -one.people)


def still_to_answer(show: ShowState) -> list[str]:
    """For the host."""
    asked = ballots.people_asked(show) if ballots.is_ballot_open(show) else []
    return [show.crowd.people[one].name for one in asked if one not in show.crowd.answers]


def _asked(show: ShowState, place: int | None) -> Asked | None:
    if place is None:
        return None
    return Asked(show.plan.questions[place].text, show.plan.questions[place].choices)


def _tally(show: ShowState, ballot: Ballot) -> Tally:
    given, right = Counter(ballot.answers.values()), tuple[str, ...]()
    counts = {answer: given[answer] for answer in (*ballot.possible, "")}
    if ballot.question is not None:
        question = show.plan.questions[ballot.question]
        right = tuple(LETTERS[place] for place in question.right_choices) or question.answers
    asked = _asked(show, ballot.question)
    return Tally(asked, right, counts, len(ballot.right), len(ballot.answers))

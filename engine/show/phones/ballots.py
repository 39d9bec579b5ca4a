"""Who is asked what, and who was right."""

from attrs import evolve

from engine.core.game import Seat
from engine.show.crowd import Ballot
from engine.show.phones.typed_answers import plain_form
from engine.show.plan import LETTERS
from engine.show.state import ShowState


def is_ballot_open(show: ShowState) -> bool:
    if show.turn is not Seat.PLAYER:
        return False
    return show.question is not None or not show.hosting.has_shared_pick(show.view)


def is_pick_open(show: ShowState) -> bool:
    return show.turn is Seat.PLAYER and not is_ballot_open(show)


def people_asked(show: ShowState) -> list[int]:
    """Everybody answers a question, but an offer is only for those who are still in the game."""
    people, decisions = show.crowd.people, show.crowd.decisions_in(show.game.number)
    if show.question is not None or not decisions:
        return list(people)
    answers, settles = decisions[-1].answers, show.hosting.settles
    return [number for number in people if number in answers and not settles(answers[number])]


def possible_answers(show: ShowState) -> list[str]:
    """There are none for a question whose answer is typed."""
    if show.question is not None:
        return list(LETTERS[: len(show.plan.questions[show.question].choices)])
    return [show.plugin.spell(move) for move in show.plugin.legal_moves(show.view)]


def last_typed_ballot(show: ShowState) -> Ballot | None:
    """The last ballot, if its answers were typed. The host may still accept any of them."""
    ballots = show.crowd.ballots
    if not ballots or ballots[-1].question is None:
        return None
    return None if show.plan.questions[ballots[-1].question].choices else ballots[-1]


def plain_answer(show: ShowState, text: str) -> str:
    assert show.plan.phones is not None
    return plain_form(text, show.plan.phones.decimal_mark)


def marked(show: ShowState, ballot: Ballot) -> Ballot:
    """With those who were right."""
    if ballot.question is None:
        return ballot
    question = show.plan.questions[ballot.question]
    if question.choices:
        right = {LETTERS[place] for place in question.right_choices}
    else:
        forms = {plain_answer(show, answer) for answer in question.answers} | ballot.accepted
        right = {one for one in ballot.answers.values() if one and plain_answer(show, one) in forms}
    people = frozenset(number for number, answer in ballot.answers.items() if answer in right)
    return evolve(ballot, right=people)

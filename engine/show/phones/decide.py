"""Which events a command about the people on phones causes, or why it is refused."""

from engine.core.game import Command, Event, Seat
from engine.errors import IllegalMove
from engine.show.crowd import LONGEST_TYPED_ANSWER, MOST_PEOPLE
from engine.show.phones import ballots
from engine.show.phones import commands as do
from engine.show.phones import events as ev
from engine.show.phones.names import namesake, team_called, tidy_name
from engine.show.state import Showing, ShowState
from engine.words.text import listed, quoted
from engine.words.translation import _


def decide_for_crowd(show: ShowState, seat: Seat, command: Command) -> Event:
    crowd = show.crowd
    match seat, command:
        case _any if not show.plan.phones:
            raise IllegalMove(_("This show is not played on phones."))
        case _any if getattr(command, "person", None) not in (None, *crowd.people):
            raise IllegalMove(_("That person is no longer in the show."))
        case Seat.PLAYER, do.Join():
            return _join(show, command)
        case Seat.PLAYER, do.Answer(person, answer):
            return ev.Answered(person, _checked_answer(show, person, answer))
        case Seat.PLAYER, do.Pick(person, move):
            if not ballots.is_pick_open(show) or person != crowd.picker:
                raise IllegalMove(_("It is not your pick."))
            return ev.Picked(person, _one_of(ballots.possible_answers(show), move))
        case Seat.DEALER, do.GivePick(person) if show.turn is Seat.DEALER:
            return ev.PickGiven(person)
        case Seat.HOST, do.Start():
            if crowd.is_started:
                raise IllegalMove(_("The show has already started."))
            return ev.Started()
        case Seat.HOST, do.CloseAnswers(waits):
            if not ballots.is_ballot_open(show):
                raise IllegalMove(_("There are no answers to close now."))
            return ev.AnswersClosed(waits)
        case Seat.HOST, do.LeavePickToDealer():
            if not ballots.is_pick_open(show):
                raise IllegalMove(_("It is not time to pick a case."))
            return ev.PickLeftToDealer()
        case Seat.HOST, do.ToggleAccepted(answer):
            return _toggle_accepted(show, answer)
        case Seat.HOST, do.Rename(person, text):
            name = tidy_name(text)
            if (other := namesake(crowd, name)) and other.number != person:
                raise _name_is_taken(name)
            return ev.Renamed(person, name)
        case Seat.HOST, do.Remove(person):
            return ev.Removed(person)
        case Seat.HOST, do.FreeSeat(person):
            return ev.SeatFreed(person)
        case Seat.HOST, do.ToggleDoor():
            return ev.DoorSet(not crowd.is_door_shut)
        case Seat.HOST, do.ToggleHowToJoin():
            return ev.HowToJoinSet(show.showing is not Showing.HOW_TO_JOIN)
        case Seat.HOST, do.SetAddress(address):
            return ev.AddressSet(address)
    raise IllegalMove(f"The {seat} cannot do that.")


def check_move_suits_phones(show: ShowState, seat: Seat, command: Command) -> None:
    """For a move of the game that is made on the console or on the room's screen."""
    if not show.crowd.is_started:
        raise IllegalMove(_("The show has not started yet."))
    if seat is Seat.BANKER:
        show.hosting.check_offer_suits_phones(show.view, command)
    if show.crowd.is_waiting:
        raise IllegalMove(_("The room is still looking at the result."))
    if seat is Seat.PLAYER and ballots.is_ballot_open(show):
        raise IllegalMove(_("People are answering on their phones. Close the answers first."))


def _join(show: ShowState, command: do.Join) -> Event:
    crowd, name = show.crowd, tidy_name(command.name)
    person = namesake(crowd, name)
    if person and not person.token_hash:
        return ev.SeatTaken(person.number, command.token_hash)
    if crowd.is_door_shut:
        raise IllegalMove(_("The host has shut the door, so nobody can join now."))
    if person:
        raise _name_is_taken(name)
    if len(crowd.people) >= MOST_PEOPLE:
        raise IllegalMove(_("The room is full: it takes {most} people.", most=MOST_PEOPLE))
    team = team_called(show.plan.teams, command.team)
    return ev.Joined(crowd.joins + 1, name, team, command.token_hash)


def _name_is_taken(name: str) -> IllegalMove:
    return IllegalMove(_("The name {name} is taken. Choose another.", name=quoted(name)))


def _checked_answer(show: ShowState, person: int, answer: str) -> str:
    if not ballots.is_ballot_open(show) or person not in ballots.people_asked(show):
        raise IllegalMove(_("There is nothing for you to answer now."))
    if possible := ballots.possible_answers(show):
        return _one_of(possible, answer)
    typed = " ".join(answer.split())
    if not 0 < len(typed) <= LONGEST_TYPED_ANSWER:
        raise IllegalMove(_("An answer has 1 to {most} characters.", most=LONGEST_TYPED_ANSWER))
    return typed


def _one_of(possible: list[str], answer: str) -> str:
    for one in possible:
        if one.casefold() == answer.strip().casefold():
            return one
    raise IllegalMove(_("Answer with {answers}.", answers=listed(possible, "or")))


def _toggle_accepted(show: ShowState, answer: str) -> Event:
    if (ballot := ballots.last_typed_ballot(show)) is None:
        raise IllegalMove(_("There are no typed answers to accept now."))
    form = ballots.plain_answer(show, answer)
    if not form or all(ballots.plain_answer(show, one) != form for one in ballot.answers.values()):
        raise IllegalMove(_("Nobody answered {answer}.", answer=quoted(answer)))
    return ev.AcceptedSet(form, form not in ballot.accepted)

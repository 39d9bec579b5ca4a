"""A show's state after something has happened among the people on phones."""

from attrs import evolve as changed

from engine.show.crowd import Ballot, Crowd, Person
from engine.show.phones import events as ev
from engine.show.phones.ballots import marked, people_asked, possible_answers
from engine.show.state import Showing, ShowState


def evolve_crowd(show: ShowState, event: ev.CrowdEvent) -> ShowState:
    crowd = show.crowd
    match event:
        case ev.HowToJoinSet(is_shown):
            return changed(show, showing=Showing.HOW_TO_JOIN if is_shown else Showing.GAME)
        case ev.AnswersClosed(waits):
            answers = {number: crowd.answers.get(number, "") for number in people_asked(show)}
            ballot = Ballot(show.game.number, show.question, tuple(possible_answers(show)), answers)
            ballots = *crowd.ballots, marked(show, ballot)
            crowd = changed(crowd, ballots=ballots, answers={}, is_closed=True, is_waiting=waits)
            return changed(show, crowd=crowd, shows_answer=True, showing=Showing.GAME)
        case ev.AcceptedSet(answer, _is_accepted):
            ballot = changed(crowd.ballots[-1], accepted=crowd.ballots[-1].accepted ^ {answer})
            ballots = *crowd.ballots[:-1], marked(show, ballot)
            return changed(show, crowd=changed(crowd, ballots=ballots))
    return changed(show, crowd=_crowd_after(crowd, event))


def ready_for_next_move(crowd: Crowd) -> Crowd:
    """A pick counts as that person's, even if the host or the dealer made it in their place."""
    pickers = crowd.pickers if crowd.picker is None else (*crowd.pickers, crowd.picker)
    return changed(crowd, pickers=pickers, answers={}, is_closed=False, picker=None, pick=None)


def _crowd_after(crowd: Crowd, event: ev.CrowdEvent) -> Crowd:
    match event:
        case ev.Answered(number, answer):
            return changed(crowd, answers={**crowd.answers, number: answer})
        case ev.Joined(number, name, team, token_hash):
            return _with(changed(crowd, joins=number), Person(number, name, team, token_hash))
        case ev.Renamed(number, name):
            return _with(crowd, changed(crowd.people[number], name=name))
        case ev.SeatFreed(number):
            return _with(crowd, changed(crowd.people[number], token_hash=""))
        case ev.SeatTaken(number, token_hash):
            return _with(crowd, changed(crowd.people[number], token_hash=token_hash))
        case ev.Removed(number):
            people = {key: person for key, person in crowd.people.items() if key != number}
            picker = None if crowd.picker == number else crowd.picker
            return changed(crowd, people=people, picker=picker)
        case ev.DoorSet(is_shut):
            return changed(crowd, is_door_shut=is_shut)
        case ev.AddressSet(address):
            return changed(crowd, address=address)
        case ev.Started():
            return changed(crowd, is_started=True)
        case ev.PickGiven(number):
            return changed(crowd, picker=number)
        case ev.Picked(_number, move):
            return changed(crowd, pick=move)
        case ev.PickLeftToDealer():
            return changed(crowd, pick="")
    raise TypeError(f"not an event of the crowd: {event!r}")


def _with(crowd: Crowd, person: Person) -> Crowd:
    return changed(crowd, people={**crowd.people, person.number: person})

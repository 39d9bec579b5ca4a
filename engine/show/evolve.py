"""A show's state after an event."""

from functools import reduce
from typing import Any

from attrs import evolve as changed

from engine.show import events as ev
from engine.show.events import Showing, Step
from engine.show.state import Decisions, HostedGame, MarkedQuestion, Person, ShowState


def evolve(show: ShowState, event: ev.ShowEvent) -> ShowState:
    match event:
        case ev.Answered(person, answer, decimal_mark):
            if decimal_mark and decimal_mark != show.decimal_marks.get(person):
                show = changed(show, decimal_marks={**show.decimal_marks, person: decimal_mark})
            return changed(show, answers={**show.answers, person: answer})
        case ev.StepBegun(step, person, question):
            show = changed(show, step=step, person=person, question=question, answers={})
            return changed(show, showing=Showing.NOTHING, is_playing_on=False)
        case ev.GameBegun(header, person):
            game = HostedGame(header, show.plugin.start(header.rules), person)
            return changed(show, games=(*show.games, game))
        case ev.GameMoved():
            return _after_game_move(show, event)
        case ev.GameCutShort():
            return _with_game(show, -1, is_cut_short=True)
        case ev.GameDropped():
            return _with_game(show, -1, is_dropped=True)
        case ev.Decided(options, decisions, for_fun):
            answers = ({one.person: one.answer for one in some} for some in (decisions, for_fun))
            closed = Decisions(options, *answers)
            show = _with_game(show, -1, decisions=(*show.game.decisions, closed))
            return changed(show, last_closed=closed) if decisions else show
        case ev.PrizeTaken(person, prize):
            return changed(show, prizes_taken={**show.prizes_taken, person: prize})
        case ev.SharesKept(number, shares):
            return _with_game(show, number - 1, kept_shares=shares)

        case ev.Marked(question, marks):
            by_person, pick = {one.person: one for one in marks}, show.hosting.picks_made(show.view)
            marked = *show.marked, MarkedQuestion(show.game.number, pick, question, by_person)
            return changed(show, marked=marked, question=None, last_closed=None, held_answers={})
        case ev.MarksChanged(place, marks):
            by_person = {**show.marked[place].marks, **{one.person: one for one in marks}}
            return changed(show, marked=_replaced(show.marked, place, marks=by_person))
        case ev.QuestionWithdrawn(place):
            return changed(show, marked=_replaced(show.marked, place, is_withdrawn=True))
        case ev.QuestionSkipped():
            return changed(show, questions_skipped=show.questions_skipped + 1, held_answers={})

        case ev.Joined(number, name, team, token_hash):
            person_joined = Person(number, name, team, token_hash)
            return changed(show, people={**show.people, number: person_joined})
        case ev.Renamed(number, name):
            return _with_person(show, number, name=name)
        case ev.PhoneChanged(number, token_hash, claim_hash):
            return _with_new_phone(show, number, token_hash, claim_hash)
        case ev.SeatsOpened(numbers):
            people = show.people.items()
            return changed(
                show, people={n: changed(one, is_seat_open=n in numbers) for n, one in people}
            )
        case ev.Removed(number):
            show = _with_new_phone(show, number, "", "")
            return _with_person(show, number, removed_from=_first_unfinished_game(show))
        case ev.LetBackIn(number):
            away, now = show.people[number], _first_unfinished_game(show)
            missed = *away.missed_games, *range(away.removed_from or now, now)
            return _with_person(
                show, number, removed_from=None, missed_games=missed, token_hash=ev.NO_PHONE
            )
        case ev.DoorSet(is_shut):
            return changed(show, is_door_shut=is_shut)
        case ev.AddressSet(address):
            return changed(show, addresses=(*show.addresses, address))

        case ev.PauseSet(is_paused):
            return changed(show, is_paused=is_paused)
        case ev.ShowingSet(showing):
            return changed(show, showing=showing)
        case ev.FingerprintSet(is_shown):
            return changed(show, shows_fingerprint=is_shown)
        case ev.PlayingOn():
            return changed(show, is_playing_on=True)
        case ev.SheetNoted(digest):
            return changed(show, sheets=show.sheets | {digest})
    raise TypeError(f"not an event that can be folded: {event!r}")


def after_undo(earlier: ShowState, now: ShowState) -> ShowState:
    """Goes back to an earlier state, but keeps who is in the room and what the host accepted."""
    pairs = zip(earlier.marked, now.marked, strict=False)
    held = now.held_answers
    if now.question is not None:
        held = {now.question: tuple(ev.Answered(*answer) for answer in now.answers.items())}
    return changed(
        earlier,
        held_answers=held if now.plan.everybody_plays else {},
        people=now.people if now.plan.everybody_plays else earlier.people,
        marked=tuple(changed(then, marks=latest.marks) for then, latest in pairs),
        decimal_marks=now.decimal_marks,
        is_paused=now.is_paused,
        is_door_shut=now.is_door_shut,
        addresses=now.addresses,
        sheets=now.sheets,
    )


def _after_game_move(show: ShowState, move: ev.GameMoved) -> ShowState:
    """The show after a move of its game.

    A pick counts as that person's, even if the host or the dealer made it in their place.
    """
    if show.step is Step.PICKING and show.person:
        show = changed(show, pickers=(*show.pickers, show.person))
    state = reduce(show.plugin.evolve, move.events, show.game.state)
    return _with_game(show, -1, state=state, moves=(*show.game.moves, move))


def _first_unfinished_game(show: ShowState) -> int:
    is_finished = show.plugin.turn(show.game.state) is None
    return show.next_number if is_finished else show.game.number


def _with_game(show: ShowState, place: int, **changes: Any) -> ShowState:
    return changed(show, games=_replaced(show.games, place, **changes))


def _with_person(show: ShowState, number: int, **changes: Any) -> ShowState:
    return changed(show, people={**show.people, number: changed(show.people[number], **changes)})


def _with_new_phone(show: ShowState, number: int, token_hash: str, claim_hash: str) -> ShowState:
    person = show.people[number]
    return _with_person(
        show,
        number,
        token_hash=token_hash,
        claim_hash=claim_hash,
        is_seat_open=False,
        earlier_tokens=(*person.earlier_tokens, person.token_hash),
    )


def _replaced(values: tuple[Any, ...], place: int, **changes: Any) -> tuple[Any, ...]:
    copy = list(values)
    copy[place] = changed(copy[place], **changes)
    return tuple(copy)

"""The rules for joining a show, and for what the host may do about a person."""

import unicodedata
from collections import Counter
from typing import Literal

from engine.core.game import Seat
from engine.errors import BadRequest, IllegalMove
from engine.show import commands as do
from engine.show import events as ev
from engine.show.names import checked_full_name, checked_typed_name, look_alike
from engine.show.plan import Member
from engine.show.state import Person, ShowState
from engine.words.text import as_seen, listed, quoted
from engine.words.translation import _

MOST_PEOPLE = 250


class WrongClaim(IllegalMove):
    def __str__(self) -> str:
        return _("That code is wrong, or has been used. Ask the host for a new one.")


def decide_about_people(show: ShowState, seat: Seat, command: do.AboutPeople) -> list[ev.ShowEvent]:
    match seat, command:
        case _any if not show.plan.everybody_plays:
            raise IllegalMove(_("This show is not played on phones."))
        case Seat.PLAYER, do.Join():
            is_seated = any(one.token_hash == command.token_hash for one in _present(show))
            return [] if is_seated else [_join(show, command)]
        case Seat.PLAYER, do.CloseSeat(person):
            others = tuple(one.number for one in open_seats(show) if one.number != person)
            return [ev.SeatsOpened(others)] if show.people[person].is_seat_open else []
        case Seat.HOST, do.AddPerson(text, team):
            return [_add(show, text, team)]
        case Seat.HOST, do.Rename(person, text):
            _check_is_free(show, name := checked_full_name(text), person)
            return [ev.Renamed(check_is_present(show, person), name)]
        case Seat.HOST, do.Remove(person):
            return [ev.Removed(check_is_present(show, person))]
        case Seat.HOST, do.FreeSeat(person, claim_hash):
            return [ev.PhoneChanged(check_is_present(show, person), "", claim_hash)]
        case Seat.HOST, do.ToggleOpenSeats():
            with_phones = (one for one in _present(show) if one.token_hash not in ("", ev.NO_PHONE))
            return [
                ev.SeatsOpened(() if open_seats(show) else tuple(one.number for one in with_phones))
            ]
        case Seat.HOST, do.ToggleDoor():
            return [ev.DoorSet(not show.is_door_shut)]
    raise IllegalMove(f"The {seat} cannot do that.")


def check_is_present(show: ShowState, person: int) -> int:
    if person not in show.present:
        raise IllegalMove(_("That person is no longer in the show."))
    return person


def person_called(show: ShowState, name: str) -> Person:
    if not name.strip():
        raise BadRequest(_("Add the name of the person whom you mean."))
    if (person := namesake(show, name)) is None:
        raise BadRequest(_("Nobody here is called {name}.", name=quoted(name)))
    return person


def namesake(show: ShowState, name: str) -> Person | None:
    return next((one for one in _present(show) if as_seen(one.name) == as_seen(name)), None)


def absent_names(show: ShowState) -> list[str]:
    """The names on the class list that nobody in the room has."""
    taken = {as_seen(person.name) for person in _present(show)}
    return [member.name for member in show.plan.roster if as_seen(member.name) not in taken]


def free_names(show: ShowState) -> list[str]:
    """The names on the class list with which a phone can join now."""
    if show.is_door_shut:
        return []
    return [name for name in absent_names(show) if not was_removed(show, name)]


def open_seats(show: ShowState) -> list[Person]:
    """The people whose seat a new phone can take by their name alone."""
    return [person for person in _present(show) if person.is_seat_open]


def removed_people(show: ShowState) -> list[Person]:
    return [person for person in show.people.values() if person.removed_from is not None]


def was_removed(show: ShowState, name: str) -> bool:
    """Whether this name was removed. A full stop or a space more does not make it another one."""
    return any(
        look_alike(_without_punctuation(one.name), _without_punctuation(name))
        for one in removed_people(show)
    )


def why_seat_was_lost(show: ShowState, token_hash: str) -> Literal["removed", "moved"] | None:
    """Why a phone lost its seat, or None if it never had one."""
    for person in reversed(list(show.people.values())):
        if token_hash in person.earlier_tokens:
            return "moved" if person.removed_from is None else "removed"
    return None


def _join(show: ShowState, command: do.Join) -> ev.ShowEvent:
    if command.claim_hash:
        for person in _present(show):
            if person.claim_hash == command.claim_hash:
                return ev.PhoneChanged(person.number, command.token_hash)
        raise WrongClaim
    if (seated := namesake(show, command.name)) and seated.is_seat_open:
        return ev.PhoneChanged(seated.number, command.token_hash)
    if show.is_door_shut:
        raise IllegalMove(_("The host has shut the door, so nobody can join now."))
    member = _on_the_roster(show, command.name)
    if show.plan.roster and not command.name.strip():
        raise IllegalMove(_("Tap your name first."))
    if show.plan.roster and seated:
        cause = _("The name {name} is taken. If it is yours, ask the host for a code.")
        raise IllegalMove(cause.format(name=quoted(seated.name)))
    if show.plan.roster and not member:
        raise IllegalMove(_("That name is not on the class list. Choose yours from the list."))
    member = member or Member(checked_typed_name(command.name))
    if not seated and was_removed(show, member.name):
        raise IllegalMove(_("The host has removed {name} from the show.", name=quoted(member.name)))
    return _joined(show, Member(member.name, member.team or command.team), command.token_hash)


def _add(show: ShowState, name: str, team: str) -> ev.ShowEvent:
    """Seats somebody for the host. If they were removed they come back, unless to another team."""
    for person in removed_people(show):
        if as_seen(person.name) == as_seen(name) and as_seen(team) in ("", as_seen(person.team)):
            _check_can_be_seated(show, person.name)
            return ev.LetBackIn(person.number)
    member = _on_the_roster(show, name) or Member(checked_full_name(name))
    team = member.team or team or _smallest_team(show)
    return _joined(show, Member(member.name, team), ev.NO_PHONE)


def _joined(show: ShowState, member: Member, token_hash: str) -> ev.Joined:
    _check_can_be_seated(show, member.name)
    team = _team_called(show.plan.teams, member.team)
    return ev.Joined(len(show.people) + 1, member.name, team, token_hash)


def _without_punctuation(name: str) -> str:
    return "".join(char for char in name if unicodedata.category(char)[0] not in "PZ") or name


def _check_can_be_seated(show: ShowState, name: str) -> None:
    _check_is_free(show, name)
    if len(show.present) >= MOST_PEOPLE:
        raise IllegalMove(_("The room is full: it takes {most} people.", most=MOST_PEOPLE))


def _present(show: ShowState) -> list[Person]:
    return [show.people[number] for number in show.present]


def _check_is_free(show: ShowState, name: str, owner: int | None = None) -> None:
    if any(look_alike(one.name, name) and one.number != owner for one in _present(show)):
        raise IllegalMove(_("The name {name} is taken. Choose another.", name=quoted(name)))


def _on_the_roster(show: ShowState, name: str) -> Member | None:
    return next((one for one in show.plan.roster if as_seen(one.name) == as_seen(name)), None)


def _smallest_team(show: ShowState) -> str:
    sizes = Counter(person.team for person in _present(show))
    return min(show.plan.teams, key=lambda team: sizes[team], default="")


def _team_called(teams: tuple[str, ...], name: str) -> str:
    if not teams:
        return ""
    for team in teams:
        if as_seen(team) == as_seen(name):
            return team
    raise IllegalMove(_("Choose your team: {teams}.", teams=listed(teams, "or")))

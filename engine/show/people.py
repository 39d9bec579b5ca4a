"""The rules for joining a show, for names, and for what the host may do about a person."""

import unicodedata
from collections import Counter

from engine.core.game import Seat
from engine.errors import BadRequest, IllegalMove
from engine.show import commands as do
from engine.show import events as ev
from engine.show.plan import Member
from engine.show.state import Person, ShowState
from engine.words.text import as_seen, listed, printable, quoted
from engine.words.translation import _

MOST_PEOPLE = 250
LONGEST_TYPED_NAME, LONGEST_FULL_NAME = 24, 60
"""The first is for a name that is typed on a phone, and the second for one that the host gives."""


def decide_about_people(show: ShowState, seat: Seat, command: do.AboutPeople) -> ev.ShowEvent:
    match seat, command:
        case _any if not show.plan.everybody_plays:
            raise IllegalMove(_("This show is not played on phones."))
        case Seat.PLAYER, do.Join():
            return _join(show, command)
        case Seat.HOST, do.AddPerson(text, team):
            member = _on_the_roster(show, text) or Member(_tidy_name(text, LONGEST_FULL_NAME))
            team = member.team or team or _smallest_team(show)
            return _joined(show, Member(member.name, team), ev.NO_PHONE)
        case Seat.HOST, do.Rename(person, text):
            name = _tidy_name(text, LONGEST_FULL_NAME)
            if (other := _namesake(show, name)) and other.number != person:
                raise _name_is_taken(name)
            return ev.Renamed(check_is_present(show, person), name)
        case Seat.HOST, do.Remove(person):
            return ev.Removed(check_is_present(show, person))
        case Seat.HOST, do.FreeSeat(person):
            return ev.PhoneChanged(check_is_present(show, person), "")
        case Seat.HOST, do.ToggleDoor():
            return ev.DoorSet(not show.is_door_shut)
    raise IllegalMove(f"The {seat} cannot do that.")


def check_is_present(show: ShowState, person: int) -> int:
    if person not in show.present:
        raise IllegalMove(_("That person is no longer in the show."))
    return person


def person_called(show: ShowState, name: str) -> Person:
    if (person := _namesake(show, name)) is None:
        raise BadRequest(_("Nobody here is called {name}.", name=quoted(name)))
    return person


def free_names(show: ShowState) -> list[str]:
    """The names on the class list with which a phone can still join."""
    people = (show.people[number] for number in show.present)
    taken = {as_seen(person.name) for person in people if person.token_hash}
    return [member.name for member in show.plan.roster if as_seen(member.name) not in taken]


def _join(show: ShowState, command: do.Join) -> ev.ShowEvent:
    person = _namesake(show, command.name)
    if person and not person.token_hash:
        return ev.PhoneChanged(person.number, command.token_hash)
    if show.is_door_shut:
        raise IllegalMove(_("The host has shut the door, so nobody can join now."))
    member = _on_the_roster(show, command.name)
    if show.plan.roster and not member:
        raise IllegalMove(_("That name is not on the class list. Choose yours from the list."))
    member = member or Member(_tidy_name(command.name, LONGEST_TYPED_NAME))
    return _joined(show, Member(member.name, member.team or command.team), command.token_hash)


def _joined(show: ShowState, member: Member, token_hash: str) -> ev.Joined:
    if _namesake(show, member.name):
        raise _name_is_taken(member.name)
    if len(show.present) >= MOST_PEOPLE:
        raise IllegalMove(_("The room is full: it takes {most} people.", most=MOST_PEOPLE))
    team = _team_called(show.plan.teams, member.team)
    return ev.Joined(len(show.people) + 1, member.name, team, token_hash)


def _on_the_roster(show: ShowState, name: str) -> Member | None:
    return next((one for one in show.plan.roster if as_seen(one.name) == as_seen(name)), None)


def _smallest_team(show: ShowState) -> str:
    sizes = Counter(show.people[number].team for number in show.present)
    return min(show.plan.teams, key=lambda team: sizes[team], default="")


def _tidy_name(text: str, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not as_seen(name) or len(name) > longest:
        raise IllegalMove(_("A name has 1 to {most} characters.", most=longest))
    if printable(name) != name:
        raise IllegalMove(_("That name has a character that cannot be shown."))
    return name


def _namesake(show: ShowState, name: str) -> Person | None:
    seen, people = as_seen(name), (show.people[number] for number in show.present)
    return next((person for person in people if as_seen(person.name) == seen), None)


def _name_is_taken(name: str) -> IllegalMove:
    return IllegalMove(_("The name {name} is taken. Choose another.", name=quoted(name)))


def _team_called(teams: tuple[str, ...], name: str) -> str:
    if not teams:
        return ""
    for team in teams:
        if as_seen(team) == as_seen(name):
            return team
    raise IllegalMove(_("Choose your team: {teams}.", teams=listed(teams, "or")))

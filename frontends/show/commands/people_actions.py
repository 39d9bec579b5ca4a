"""What the host can do about the people in the room. Each takes the text that was typed."""

from engine.errors import BadRequest
from engine.hosting.tokens import hash_of, new_claim
from engine.show import commands as do
from engine.show.people import namesake, person_called, was_removed
from engine.show.state import Person
from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.toolkit.pages import Section
from frontends.show.commands.row import Reply
from frontends.show.host import Host
from frontends.show.room_screens.lobby import head_count


def people_with_notes(host: Host) -> list[tuple[Person, str]]:
    """Each person, with a note on what the show is waiting for from them."""
    show, rows = host.show, []
    for person in (show.people[number] for number in show.present):
        is_awaited = person.number in host.room.asked and person.number not in show.answers
        note = _("has not answered") if is_awaited else ""
        if person.has_no_phone:
            note = joined(_("no phone"), note, between=", ")
        if person.is_seat_open or not person.token_hash:
            note = _("waits for a new phone")
        rows.append((person, note))
    return rows


def list_people(host: Host, _text: str) -> Reply:
    rows = (
        ("", joined(one.name, one.team, note, between=" · "))
        for one, note in people_with_notes(host)
    )
    return Reply(sections=(Section(head_count(host.room), tuple(rows)),))


def add(host: Host, text: str) -> Reply:
    name, _equals, team = (part.strip() for part in text.partition("="))
    host.play(do.AddPerson(name, team))
    name = person_called(host.show, name).name
    return Reply(_('Type "for {name} = ANSWER" to enter each answer.', name=name))


def rename(host: Host, text: str) -> Reply:
    old, equals, new = (part.strip() for part in text.rpartition("="))
    if not equals:
        raise BadRequest(_('Type "rename OLD NAME = NEW NAME".'))
    person = person_called(host.show, old)
    host.play(do.Rename(person.number, new))
    return Reply(_("{old} is now called {new}.", old=person.name, new=new))


def remove(host: Host, name: str) -> Reply:
    person = person_called(host.show, name)
    host.play(do.Remove(person.number))
    return Reply(_("{name} has been removed.", name=person.name))


def free_seat(host: Host, name: str) -> Reply:
    """Frees a person's seat for a new phone. It also lets somebody back in who was removed."""
    claim = new_code_for(host, name)
    name = person_called(host.show, name).name
    return Reply(_("Code for {name}: {digits}", name=name, digits=claim))


def new_code_for(host: Host, name: str) -> str:
    if not namesake(host.show, name) and was_removed(host.show, name):
        host.play(do.AddPerson(name))
    claim = new_claim()
    host.play(do.FreeSeat(person_called(host.show, name).number, hash_of(claim)))
    return claim


def toggle_open_seats(host: Host, _text: object) -> Reply:
    host.play(do.ToggleOpenSeats())
    if not host.room.open_seats:
        return Reply(_("No seat can be taken by name now."), is_on_screen=True)
    return Reply(
        _("Everybody can now scan the QR code, and tap their own name."), is_on_screen=True
    )


def toggle_door(host: Host, _text: object) -> Reply:
    host.play(do.ToggleDoor())
    return Reply(_("The door is shut.") if host.room.is_door_shut else _("The door is open."))

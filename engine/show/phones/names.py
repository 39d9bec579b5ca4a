"""The names that people give themselves."""

import unicodedata

from engine.errors import BadRequest, IllegalMove
from engine.show.crowd import LONGEST_PERSONS_NAME, Crowd, Person
from engine.words.text import as_seen, listed, printable, quoted
from engine.words.translation import _


def tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not as_seen(name) or len(name) > LONGEST_PERSONS_NAME:
        raise IllegalMove(_("A name has 1 to {most} characters.", most=LONGEST_PERSONS_NAME))
    if printable(name) != name:
        raise IllegalMove(_("That name has a character that cannot be shown."))
    return name


def namesake(crowd: Crowd, name: str) -> Person | None:
    seen = as_seen(name)
    return next((one for one in crowd.people.values() if as_seen(one.name) == seen), None)


def person_called(crowd: Crowd, name: str) -> Person:
    if (person := namesake(crowd, name)) is None:
        raise BadRequest(_("Nobody here is called {name}.", name=quoted(name)))
    return person


def team_called(teams: tuple[str, ...], name: str) -> str:
    if not teams:
        return ""
    for team in teams:
        if as_seen(team) == as_seen(name):
            return team
    raise IllegalMove(_("Choose your team: {teams}.", teams=listed(teams, "or")))

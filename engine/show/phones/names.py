"""The names that people give themselves."""

import unicodedata
from functools import lru_cache

from engine.errors import BadRequest, IllegalMove
from engine.show.crowd import LONGEST_PERSONS_NAME, Crowd, Person
from engine.words.text import listed, printable, quoted
from engine.words.translation import _

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode counts them as letters or signs, though nothing is drawn for them."""


def tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not _as_seen(name) or len(name) > LONGEST_PERSONS_NAME:
        raise IllegalMove(_("A name has 1 to {most} characters.", most=LONGEST_PERSONS_NAME))
    if printable(name) != name:
        raise IllegalMove(_("That name has a character that cannot be shown."))
    return name


def namesake(crowd: Crowd, name: str) -> Person | None:
    seen = _as_seen(name)
    return next((one for one in crowd.people.values() if _as_seen(one.name) == seen), None)


def person_called(crowd: Crowd, name: str) -> Person:
    if (person := namesake(crowd, name)) is None:
        raise BadRequest(_("Nobody here is called {name}.", name=quoted(name)))
    return person


def team_called(teams: tuple[str, ...], name: str) -> str:
    if not teams:
        return ""
    for team in teams:
        if _as_seen(team) == _as_seen(name):
            return team
    raise IllegalMove(_("Choose your team: {teams}.", teams=listed(teams, "or")))


@lru_cache(maxsize=1024)
def _as_seen(name: str) -> str:
    """Names that differ only in letter case, or in what cannot be seen, are the same name."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter) not in ("Cf", "Zs") and letter not in _BLANK_LETTERS
    )

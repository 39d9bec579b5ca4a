"""Which names a person may have, and which names would be taken for one another."""

import unicodedata
from functools import lru_cache

from engine.errors import IllegalMove
from engine.words.text import as_seen, printable, quoted
from engine.words.translation import _

LONGEST_TYPED_NAME, LONGEST_FULL_NAME = 24, 60
"""The limits for a name that is typed on a phone, and for one that the host gives."""
_MOST_ACCENTS = 4
"""The most on one letter. A taller pile would be drawn over other names."""
_ALPHABETS_THAT_LOOK_ALIKE = {"LATIN", "CYRILLIC", "GREEK"}


def checked_full_name(text: str, longest: int = LONGEST_FULL_NAME) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    is_visible = any(not unicodedata.category(char).startswith("M") for char in as_seen(name))
    if name and not is_visible:
        raise IllegalMove(_("A name needs a letter or a sign that can be seen."))
    if not 0 < len(name) <= longest:
        raise IllegalMove(_("A name has 1 to {most} characters.", most=longest))
    marks = "".join("M" if unicodedata.category(char) == "Mn" else " " for char in name)
    if printable(name) != name or "M" * (_MOST_ACCENTS + 1) in marks:
        raise IllegalMove(_("That name has a character that cannot be shown."))
    return name


def checked_typed_name(text: str) -> str:
    name = checked_full_name(text, LONGEST_TYPED_NAME)
    for word in name.replace("-", " ").split():
        alphabets = {unicodedata.name(char, "?").split()[0] for char in word if char.isalpha()}
        if len(alphabets & _ALPHABETS_THAT_LOOK_ALIKE) > 1:
            cause = _("{name} has letters from two alphabets. Type it with one keyboard.")
            raise IllegalMove(cause.format(name=quoted(word)))
    return name


def look_alike(one: str, other: str) -> bool:
    """Whether two names are the same, or have the same shapes, as "Ian" and "lan" do."""
    if as_seen(one) == as_seen(other) or one.replace("I", "l") == other.replace("I", "l"):
        return True
    return not (one + other).isascii() and _shapes(one) == _shapes(other)


@lru_cache(maxsize=1024)
def _shapes(name: str) -> str:
    """A name with each letter replaced by its look-alike. A capital I counts as a small l."""
    return as_seen("".join(map(_latin_twin, name))).replace("i", "l")


def _latin_twin(char: str) -> str:
    if char.isascii():
        return char
    from confusable_homoglyphs.confusables import confusables_data  # it takes a tenth of a second

    twins = (twin["c"] for twin in confusables_data.get(char, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalpha()), char)

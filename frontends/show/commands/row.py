"""One row of the table of the host's commands."""

from collections.abc import Callable
from typing import NamedTuple

from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.screen import Navigator, Screen


class Reply(NamedTuple):
    """What the host is told after a command."""

    sentence: str = ""
    title: str = ""
    sections: tuple[Section, ...] = ()
    is_on_screen: bool = False
    """Whether the room's screen now shows the same, or all of it that is for the room."""


class TextWanted(NamedTuple):
    """How a full screen asks for the text that the plain console takes after the word."""

    question: str
    how: str
    longest: int


class HostCommand(NamedTuple):
    word: str
    """What is typed at the plain console."""
    key: str
    label: str
    about: str
    run: Callable[[str], Reply | None]
    """Carries the command out, given the text that came with it. Raises `DealhouseError`."""
    is_offered: bool = True
    """Whether it has a key and a button now. At other times the word is refused with a reason."""
    is_choice: bool = False
    """Whether it answers what the host is being asked, and so gets a large button."""
    needs_console: bool = False
    """Whether it is left off the room's screen, as it is private or takes typing."""
    text: TextWanted | None = None
    tone: str = ""
    is_also_a_players_word: bool = False
    keeps_its_key: bool = True
    """If not, a move of the player's may have the key while this command is not offered."""
    menu: Callable[[Navigator], Screen] | None = None
    """What a full screen opens in place of running it."""


def only_typed(word: str, run: Callable[[str], Reply | None]) -> HostCommand:
    """A command of the plain console, which a full screen has in a menu."""
    return HostCommand(word, "", "", "", run, is_offered=False)

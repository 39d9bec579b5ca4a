"""Opening the display."""

import os
import sys
from contextlib import suppress

import pygame

from engine.errors import BadRequest, DealhouseError
from engine.words.translation import _, ngettext
from frontends import fonts
from frontends.window.system_messages import without_system_messages
from frontends.window.toolkit import art
from frontends.window.toolkit.palette import GOLD

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(DealhouseError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "There is no display to open a window on. "
                "Leave out --window to play in the terminal."
            )
        )


def check_display(number: int = 0) -> None:
    try:
        with without_system_messages():
            pygame.display.init()
    except pygame.error:
        raise NoDisplay from None
    # With no display SDL picks a driver that nobody can see, which is right only if asked for.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise NoDisplay
    if number >= (displays := pygame.display.get_num_displays()):
        raise BadRequest(
            ngettext(
                "There is no display {number}: this machine has {count} display.",
                "There is no display {number}: this machine has {count} displays.",
                displays,
                number=number + 1,
            )
        )


def count_displays() -> int:
    with suppress(NoDisplay):
        check_display()
        return pygame.display.get_num_displays()
    return 0


def open_display(
    *, full_screen: bool, number: int = 0, size: tuple[int, int] | None = None
) -> None:
    """Opens the window on a display, or on the last one if that has been unplugged."""
    check_display()
    fonts.start()
    pygame.display.set_caption("Dealhouse")
    pygame.display.set_icon(icon_of_size(64))
    try:
        _set_mode(full_screen, size, display=min(number, pygame.display.get_num_displays() - 1))
    except pygame.error:  # on Windows, that is the first sign that there is none
        raise NoDisplay from None
    pygame.key.set_repeat(400, 60)


def icon_of_size(side: int) -> pygame.Surface:
    icon = pygame.Surface((side, side), pygame.SRCALPHA)
    icon.blit(art.closed_case(side, GOLD), (0, side // 10))
    return icon


def set_full_screen(full_screen: bool, size: tuple[int, int] | None = None) -> None:
    """Switches full screen on or off, on the display where the window now is."""
    with suppress(pygame.error):  # then it goes on as it was
        _set_mode(full_screen, size)


def close_display() -> None:
    """Closes the window.

    On macOS it goes only once events are pumped after it has been destroyed.
    """
    pygame.display.quit()
    if sys.platform == "darwin":
        pygame.display.init()
        pygame.event.pump()
        pygame.display.quit()


def _set_mode(full_screen: bool, size: tuple[int, int] | None, **where: int) -> None:
    if full_screen:
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN, **where)
        return
    desktop = min(pygame.display.get_desktop_sizes())
    width = max(800, min(desktop[0] * 4 // 5, desktop[1] * 4 // 5 * 16 // 9))
    pygame.display.set_mode(size or (width, max(600, width * 9 // 16)), pygame.RESIZABLE, **where)

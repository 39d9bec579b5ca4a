"""Opening the display."""

import os

import pygame

from engine.errors import BadRequest, DealhouseError
from engine.words.translation import _, ngettext
from frontends.window.system_messages import without_system_messages
from frontends.window.toolkit import art, typeface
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


def open_display(
    *, full_screen: bool, number: int = 0, size: tuple[int, int] | None = None
) -> None:
    check_display(number)
    typeface.start()
    desktop = pygame.display.get_desktop_sizes()[number]
    pygame.display.set_caption("Dealhouse")
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    icon.blit(art.closed_case(64, GOLD), (0, 6))
    pygame.display.set_icon(icon)
    if full_screen:
        pygame.display.set_mode(desktop, pygame.FULLSCREEN, display=number)
    else:
        width = max(800, min(desktop[0] * 4 // 5, desktop[1] * 4 // 5 * 16 // 9))
        pygame.display.set_mode(
            size or (width, max(600, width * 9 // 16)), pygame.RESIZABLE, display=number
        )
    pygame.key.set_repeat(400, 60)

"""Showing an error to somebody who has no console."""

import textwrap
from contextlib import suppress

import pygame
from pygame._sdl2 import video

_MOST_LINES, _WIDTH = 25, 90


def show_error_box(text: str) -> None:
    """Shows an error in a box, and waits until that is closed."""
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, _WIDTH)]
    with suppress(pygame.error, RuntimeError):  # there is no display either
        video.messagebox("Dealhouse", "\n".join(lines[-_MOST_LINES:]), error=True, buttons=("OK",))

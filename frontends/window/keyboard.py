"""From pygame's key events to the names that screens know keys by."""

import unicodedata

import pygame

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "?",
    pygame.K_F11: "full screen",
}
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
"""The letters by their scan codes, which are their places on an American keyboard."""


def name_of_key(event: pygame.event.Event, *, as_text: bool) -> str | None:
    """The name of a key. Besides a screen's keys, it gives "full screen" and "paste"."""
    held, at_place = getattr(event, "mod", 0), _LETTERS.get(getattr(event, "scancode", 0), "")
    unshifted = chr(event.key) if 32 < event.key < 127 else ""
    typed: str = _NAMES.get(event.key) or getattr(event, "unicode", "") or unshifted
    is_alt_gr = held & pygame.KMOD_RALT  # which Windows reports with Ctrl
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not is_alt_gr:
        return "paste" if (unshifted or at_place) == "v" else None
    if held & pygame.KMOD_SHIFT and (event.key == pygame.K_INSERT or typed == "tab"):
        return "backtab" if typed == "tab" else "paste"
    if held & pygame.KMOD_LALT and (typed.isascii() or not as_text):  # Option types € on a Mac
        return "full screen" if typed == "enter" else None
    if not as_text and len(typed) == 1 and typed.isalpha() and not _is_latin(typed):
        return at_place or typed
    return typed if typed and typed.isprintable() else None


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")

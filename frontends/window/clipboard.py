"""The system's clipboard. Only pygame-ce can read and write it as text."""

import sys
from contextlib import suppress

import pygame

_KIND = "text/plain;charset=utf-8"
_ENCODING, _END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")
"""The clipboard's encoding and terminator. On Windows pygame hands over the system's own bytes."""


def clipboard_text() -> str:
    scrap = pygame.scrap
    with suppress(pygame.error):
        if get_text := getattr(scrap, "get_text", None):
            return str(get_text())
        scrap.init()
        return (scrap.get(_KIND) or b"").decode(_ENCODING, "replace").partition("\0")[0]
    return ""


def put_on_clipboard(text: str) -> None:
    scrap = pygame.scrap
    with suppress(pygame.error):
        if put_text := getattr(scrap, "put_text", None):
            put_text(text)
        else:
            scrap.init()
            scrap.put(_KIND, (text + _END).encode(_ENCODING))

"""Which font file the window draws a character with: Source Sans, or else one of the system's."""

import os
import unicodedata
import warnings
from functools import cache, lru_cache
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
import pygame.freetype

_LIKELY = ("notosans", "dejavusans", "segoeui", "arial", "helvetica", "msyh", "pingfang")
_SUITS = "♠♥♦♣"
"""The window draws these itself."""


def start() -> None:
    pygame.font.init()
    pygame.freetype.init()


def can_draw(char: str) -> bool:
    if char.isascii() or char in _SUITS or unicodedata.category(char)[0] not in "LNS":
        return True
    start()
    return _has(file_for(char, False), char)


@cache
def file_for(char: str, bold: bool) -> str | None:
    own = own_file(bold)
    if char.isascii() or _has(own, char):
        return own
    files = system_files()
    if unicodedata.east_asian_width(char) == "W" and unicodedata.category(char) in ("So", "Sk"):
        files = sorted(files, key=lambda file: "em" not in Path(file).name.lower())  # emoji first
    return next((file for file in files if _has(file, char)), own)


@cache
def own_file(bold: bool) -> str | None:
    """None, which is pygame's own font, only if the package has gone missing."""
    try:
        import font_source_sans_pro
    except ImportError:
        return None
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return str(Path(font_source_sans_pro.__file__).with_name("files") / name)


@cache
def fixed_size(file: str | None) -> int | None:
    """The one size of a font that is made of pictures, as many fonts of emoji are."""
    face = _face(file)
    return None if face.scalable else max(size[0] for size in face.get_sizes())


@cache
def system_files() -> list[str]:
    """The system's fonts, with those that are likely to have a character first."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a machine with no fonts is no reason to complain
        names = sorted(
            pygame.font.get_fonts(), key=lambda name: (not name.startswith(_LIKELY), name)
        )
        return [file for file in map(pygame.font.match_font, names) if file]


def _has(file: str | None, char: str) -> bool:
    """Only the freetype module can tell a missing letter from a present one."""
    try:
        face = _face(file)
        if not face.scalable and "emoji" not in face.name.lower():
            return False
        return bool(face.get_metrics(char, size=fixed_size(file) or 12)[0])
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=32)
def _face(file: str | None) -> pygame.freetype.Font:
    return pygame.freetype.Font(file)

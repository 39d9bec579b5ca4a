"""Text, in Source Sans, with the system's fonts for any letter that it lacks."""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype
from pygame import Surface

from engine.words.text import printable
from frontends.scene.toolkit.wrapping import wrap
from frontends.window.toolkit.palette import Colour
from frontends.window.toolkit.shapes import clear
from frontends.window.toolkit.suits import SUIT_SIGNS, suit

_DRAWN = "drawn"
_LIKELY = ("notosans", "dejavusans", "segoeui", "arial", "helvetica", "msyh", "pingfang")


def start() -> None:
    pygame.font.init()
    pygame.freetype.init()


@lru_cache(maxsize=384)
def render(text: str, size: int, colour: Colour, bold: bool = False) -> Surface:
    """One line, always of the same height for a size."""
    main = _font(_own_file(bold), size)
    pieces = list(_pieces(text, size, colour, bold))
    if len(pieces) == 1 and pieces[0][1] == main.get_ascent():
        return pieces[0][0]
    line, x = clear((sum(piece.get_width() for piece, _ in pieces), main.get_height()), colour), 0
    for piece, ascent in pieces:
        line.blit(piece, (x, main.get_ascent() - ascent))
        x += piece.get_width()
    return line


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False) -> int:
    return sum(
        size * 3 // 4 * len(run) if file == _DRAWN else _font(file, size).size(run)[0]
        for file, run in _runs(text, bold)
    )


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, width: int, bold: bool = False) -> tuple[str, ...]:
    return tuple(wrap(text, width, lambda part: width_of(part, size, bold)))


def fitted(
    text: str, size: int, room: tuple[int, int], bold: bool, least: int
) -> tuple[int, tuple[str, ...]]:
    """The largest size at which the text fits, and its lines. At the least size it is cut short."""
    words = printable(text).split()
    while True:
        most_lines = max(1, int(room[1] / (1.12 * size)))
        keeps_words = all(width_of(word, size, bold) <= room[0] for word in words)
        if keeps_words or size <= least:
            lines = wrapped(text, size, room[0], bold)
            if len(lines) <= most_lines and size <= room[1]:
                return size, lines
            if size <= least:
                break
        size = max(least, size - max(1, size // 10))
    *first, last = lines[:most_lines] or [""]
    if len(lines) > most_lines:
        last = " ".join(lines[most_lines - 1 :])
        while last and width_of(last + "…", size, bold) > room[0]:
            last = last[:-1]
        last = last.rstrip() + "…"
    return size, (*first, last)


def can_draw(char: str) -> bool:
    is_seen = unicodedata.category(char)[0] in "LNS"
    return not is_seen or (file := _file_for(char, False)) == _DRAWN or _has(file, char)


def _pieces(text: str, size: int, colour: Colour, bold: bool) -> Iterator[tuple[Surface, int]]:
    """Each with its height above the baseline."""
    for file, run in _runs(text, bold):
        if file == _DRAWN:
            yield from ((suit(sign, size * 3 // 4, colour), size * 7 // 10) for sign in run)
        elif (font := _font(file, size)).size(run)[0]:
            yield font.render(run, True, colour), font.get_ascent()


def _runs(text: str, bold: bool) -> Iterator[tuple[str | None, str]]:
    shown = unicodedata.normalize("NFC", printable(text))
    for file, chars in groupby(shown, lambda char: _file_for(char, bold)):
        yield file, "".join(chars)


@cache
def _file_for(char: str, bold: bool) -> str | None:
    own = _own_file(bold)
    if char in SUIT_SIGNS:
        return _DRAWN
    if char.isascii() or _has(own, char):
        return own
    return next((file for file in _system_files() if _has(file, char)), own)


@cache
def _own_file(bold: bool) -> str | None:
    """None, which is pygame's own font, only if the package has gone missing."""
    try:
        import font_source_sans_pro
    except ImportError:
        return None
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return str(Path(font_source_sans_pro.__file__).with_name("files") / name)


@cache
def _system_files() -> list[str]:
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
        return bool(face.scalable and face.get_metrics(char, size=12)[0])
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=32)
def _face(file: str | None) -> pygame.freetype.Font:
    return pygame.freetype.Font(file)


@lru_cache(maxsize=128)
def _font(file: str | None, size: int) -> pygame.font.Font:
    return pygame.font.Font(file, max(1, size))

"""Measuring, fitting and drawing lines of text."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from engine.words.text import printable
from frontends import fonts
from frontends.screens.toolkit.wrapping import wrap
from frontends.window.toolkit.formulas import DRAWINGS, formula_image, width_of_formula
from frontends.window.toolkit.palette import Colour
from frontends.window.toolkit.right_to_left import in_drawing_order, script_of
from frontends.window.toolkit.shapes import clear
from frontends.window.toolkit.suits import SUIT_SIGNS, suit

_SUIT, _FORMULA = "suit", "formula"
"""Stand-ins for a font file, for the things that are drawn without one."""
_JOINER = "\u200d"
_MIDDLE = 0.35
"""How far above the baseline the middle of a line is, in units of the type size."""


@lru_cache(maxsize=384)
def render(
    text: str, size: int, colour: Colour, bold: bool = False, starts_at_right: bool = False
) -> Surface:
    """Draws one line, whose baseline is always at the same distance from its middle."""
    main = _font(fonts.own_file(bold), size)
    pieces = list(_pieces(in_drawing_order(text, starts_at_right), size, colour, bold))
    if len(pieces) == 1 and pieces[0][1] == main.get_ascent():
        return pieces[0][0]
    extra = max(0, int(line_height(text, size)) - main.get_height() + 4) // 2
    width = sum(piece.get_width() for piece, _ in pieces)
    line, x = clear((width, main.get_height() + 2 * extra), colour), 0
    for piece, ascent in pieces:
        line.blit(piece, (x, extra + main.get_ascent() - ascent))
        x += piece.get_width()
    return line


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False) -> int:
    runs = _runs(in_drawing_order(text, False), bold)
    return sum(_width_of_run(file, run, size) for file, run in runs)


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
            height = sum(line_height(line, size) for line in lines)
            is_too_tall = height > room[1] and height > 1.13 * size * len(lines)
            if len(lines) <= most_lines and size <= room[1] and not is_too_tall:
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


def line_height(line: str, size: int) -> float:
    """The height of a line, which a formula may make greater than usual."""
    drawings = [DRAWINGS[char] for char in line if char in DRAWINGS] if not line.isascii() else []
    reach = (max(one.height - one.depth - _MIDDLE, one.depth + _MIDDLE) for one in drawings)
    return max([1.12, *(2 * one + 0.15 for one in reach)]) * size


def _pieces(text: str, size: int, colour: Colour, bold: bool) -> Iterator[tuple[Surface, int]]:
    """The pictures that make up a line, each with its height above the baseline."""
    for file, run in _runs(text, bold):
        if file == _SUIT:
            yield from ((suit(sign, size * 3 // 4, colour), size * 7 // 10) for sign in run)
        elif file == _FORMULA:
            yield from (formula_image(char, size, colour) for char in run)
        elif width := _width_of_run(file, run, size):
            font = _font(file, size, script_of(run))
            image, ascent = font.render(run, True, colour), font.get_ascent()
            if fixed := fonts.fixed_size(file):
                image = pygame.transform.smoothscale(
                    image, (width, image.get_height() * size // fixed)
                )
                ascent = ascent * size // fixed
            yield image, ascent


def _width_of_run(file: str | None, run: str, size: int) -> int:
    if file == _SUIT:
        return size * 3 // 4 * len(run)
    if file == _FORMULA:
        return sum(width_of_formula(char, size) for char in run)
    width = _font(file, size, script_of(run)).size(run)[0]
    return width * size // (fonts.fixed_size(file) or size)


def _runs(text: str, bold: bool) -> list[tuple[str | None, str]]:
    """The parts of a text that each have one font. An accent or a joiner stays with its letter."""
    runs: list[tuple[str | None, str]] = []
    for char in unicodedata.normalize("NFC", printable(text)).replace("\ufe0f", ""):
        file = (
            _SUIT
            if char in SUIT_SIGNS
            else _FORMULA
            if char in DRAWINGS
            else fonts.file_for(char, bold)
        )
        is_joined = runs and runs[-1][0] not in (_SUIT, _FORMULA, fonts.own_file(bold))
        if is_joined and (unicodedata.category(char) in ("Mn", "Cf") or runs[-1][1][-1] == _JOINER):
            file = runs[-1][0]
        if runs and runs[-1][0] == file:
            runs[-1] = file, runs[-1][1] + char
        else:
            runs.append((file, char))
    return runs


@lru_cache(maxsize=128)
def _font(file: str | None, size: int, script: str | None = None) -> pygame.font.Font:
    font = pygame.font.Font(file, fonts.fixed_size(file) or max(1, size))
    if script:
        font.set_script(script)
    return font

"""Formulas within a line of text. Each stands in the line as one private character."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from engine.quiz.formula_drawing import Drawing, drawing_of
from engine.quiz.formulas import Formula, split_formulas
from frontends.window.toolkit.palette import Colour

_FIRST_PRIVATE = 0x100000
_characters: dict[str, str] = {}
DRAWINGS: dict[str, Drawing] = {}
"""The drawing of each formula, by the character that stands for it."""


def with_formulas(text: str) -> str:
    """Replaces each formula with its character.

    Use it for a quiz's text, never for names or answers.
    """
    parts = split_formulas(text)
    return "".join(part if isinstance(part, str) else _character_for(part) for part in parts)


def _character_for(formula: Formula) -> str:
    if (drawing := drawing_of(formula.latex)) is None:
        return formula.typed
    character = _characters.setdefault(formula.latex, chr(_FIRST_PRIVATE + len(_characters)))
    DRAWINGS[character] = drawing
    return character


def width_of_formula(character: str, size: int) -> int:
    return max(1, round(DRAWINGS[character].width * size))


@lru_cache(maxsize=64)
def formula_image(character: str, size: int, colour: Colour) -> tuple[Surface, int]:
    """A formula's picture, with its height above the baseline."""
    drawing = DRAWINGS[character]
    width, height = width_of_formula(character, size), max(1, round(drawing.height * size))
    svg = _scaled(drawing.svg, width, height)
    image = pygame.image.load(io.BytesIO(svg.encode()), "formula.svg")
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image, round((drawing.height - drawing.depth) * size)


def _scaled(svg: str, width: int, height: int) -> str:
    """The same picture at a size in pixels, with no `viewBox`, which SDL misreads on Windows."""
    root, _, shapes = svg.removesuffix("</svg>").partition(">")
    left, top, across, down = map(float, root.split('viewBox="')[1].split('"')[0].split())
    move = f"scale({width / across:f} {height / down:f}) translate({-left:f} {-top:f})"
    return f'<svg width="{width}" height="{height}"><g transform="{move}">{shapes}</g></svg>'

"""The four suits, drawn so that they need no font."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Surface

from frontends.window.toolkit.palette import Colour
from frontends.window.toolkit.shapes import smooth

Outline = list[tuple[float, float]]
_TURNS = [2 * pi * step / 80 for step in range(80)]


def _heart() -> Outline:
    return [
        (
            0.5 + 0.48 * sin(t) ** 3,
            0.42 - (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 31,
        )
        for t in _TURNS
    ]


def _circle(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * cos(t), y + radius * sin(t)) for t in _TURNS]


_STEM = [(0.47, 0.5), (0.53, 0.5), (0.56, 0.82), (0.68, 0.98), (0.32, 0.98), (0.44, 0.82)]
_OUTLINES: dict[str, list[Outline]] = {
    "♥": [_heart()],
    "♠": [[(0.5 + (x - 0.5) * 0.94, 0.84 - 0.85 * y) for x, y in _heart()], _STEM],
    "♦": [
        [
            (0.5, 0),
            (0.68, 0.27),
            (0.89, 0.5),
            (0.68, 0.73),
            (0.5, 1),
            (0.32, 0.73),
            (0.11, 0.5),
            (0.32, 0.27),
        ]
    ],
    "♣": [
        _circle(0.5, 0.25, 0.22),
        _circle(0.25, 0.58, 0.22),
        _circle(0.75, 0.58, 0.22),
        _circle(0.5, 0.5, 0.12),
        _STEM,
    ],
}
SUIT_SIGNS = frozenset(_OUTLINES)


@lru_cache(maxsize=64)
def suit(sign: str, side: int, colour: Colour) -> Surface:
    def draw(surface: Surface) -> None:
        scale = surface.get_width() - 1
        for outline in _OUTLINES[sign]:
            pygame.draw.polygon(surface, colour, [(x * scale, y * scale) for x, y in outline])

    return smooth((side, side), draw, colour)

"""Smooth shapes. Each is made once for its size and then only copied."""

from collections.abc import Callable
from functools import lru_cache
from math import hypot

import pygame
from pygame import Rect, Surface

from frontends.window.toolkit.palette import INK, NIGHT, WHITE, Colour, mix

Size = tuple[int, int]


def ease(progress: float) -> float:
    """Eases a progress from 0 to 1, so that it is slow at both ends."""
    progress = min(max(progress, 0.0), 1.0)
    return progress * progress * (3 - 2 * progress)


def clear(size: Size, colour: Colour = INK) -> Surface:
    """A transparent surface. Its colour is what the edges of a shape are blended with."""
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def smooth(size: Size, draw: Callable[[Surface], object], colour: Colour = INK) -> Surface:
    """Draws a shape large and then shrinks it, which smooths every edge."""
    size = max(1, size[0]), max(1, size[1])
    factor = 4 if max(size) < 100 else 3 if max(size) < 200 else 2
    large = clear((size[0] * factor, size[1] * factor), colour)
    draw(large)
    return pygame.transform.smoothscale(large, size)


def gradient(size: Size, *colours: Colour) -> Surface:
    """A gradient from top to bottom."""
    height = max(1, size[1])
    strip = Surface((1, height), pygame.SRCALPHA)
    for y in range(height):
        place = y / height * (len(colours) - 1)
        strip.set_at((0, y), mix(colours[int(place)], colours[int(place) + 1], place % 1))
    return pygame.transform.scale(strip, (max(1, size[0]), height))


@lru_cache(maxsize=64)
def disc(diameter: int, colour: Colour) -> Surface:
    return smooth(
        (diameter, diameter), lambda s: pygame.draw.ellipse(s, colour, s.get_rect()), colour
    )


def round_corners(surface: Surface, radius: int) -> Surface:
    width, height = surface.get_size()
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        mask = disc(2 * radius, WHITE)
        for right in (0, 1):
            for low in (0, 1):
                corner = Rect(right * radius, low * radius, radius, radius)
                place = right * (width - radius), low * (height - radius)
                surface.blit(mask, place, corner, pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=96)
def plate(
    size: Size,
    radius: int,
    colour: Colour,
    edge: Colour | None = None,
    line: int = 1,
    shine: float = 0.16,
) -> Surface:
    """A rounded panel, lit from above."""
    if edge is None:
        return round_corners(
            gradient(size, mix(colour, WHITE, shine), colour, mix(colour, NIGHT, 1.5 * shine)),
            radius,
        )
    surface = clear(size)
    surface.fill(edge)
    inner = size[0] - 2 * line, size[1] - 2 * line
    surface.blit(plate.__wrapped__(inner, radius - line, colour, shine=shine), (line, line))
    return round_corners(surface, radius)


@lru_cache(maxsize=24)
def glow(size: Size, colour: Colour) -> Surface:
    """Light to be added to what is behind it."""
    spot = _spot().copy()
    spot.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(spot, (max(1, size[0]), max(1, size[1])))


@lru_cache(maxsize=1)
def _spot() -> Surface:
    side = 48
    spot = Surface((side, side), depth=32)
    for x in range(side):
        for y in range(side):
            level = round(255 * ease(1 - hypot(2 * x / (side - 1) - 1, 2 * y / (side - 1) - 1)))
            spot.set_at((x, y), (level, level, level))
    return spot

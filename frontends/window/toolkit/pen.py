"""Drawing one frame: lengths that scale with the window, text that fits, and where buttons went."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from frontends.screens.toolkit.box import Box
from frontends.window.toolkit import shapes, typeface
from frontends.window.toolkit.palette import PANEL, SLATE, WHITE, Colour
from frontends.window.toolkit.right_to_left import is_right_to_left

_LEAST_TYPE = 10


class Pen:
    def __init__(
        self,
        surface: Surface,
        *,
        still: bool = False,
        pointer: tuple[int, int] = (-1, -1),
        unit: float | None = None,
    ) -> None:
        self.surface = surface
        self.area = surface.get_rect()
        self.still = still
        """Whether the person has asked for reduced motion."""
        self.pointer = pointer
        self.boxes: dict[str, Box] = {}
        self.is_moving = False
        """Whether anything that was drawn will look different in the next frame."""
        self.cut_short: list[str] = []
        self._unit = unit or min(self.area.w / 1060, self.area.h / 720)
        self._least_type = max(_LEAST_TYPE, self(9))

    def __call__(self, length: float) -> int:
        """Scales a length that is given for a window 720 pixels high."""
        return int(length * self._unit + 0.5) or 1

    def picture(
        self, size: tuple[int, int], draw: Callable[..., None], *details: Hashable
    ) -> Surface:
        """What `draw(pen, rect, *details)` draws, kept so that later frames need only copy it."""
        image, cut_short = _picture(self._unit, size, draw, details)
        self.cut_short += cut_short
        return image

    def text(
        self,
        text: str,
        room: Rect,
        size: float,
        colour: Colour = WHITE,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
        struck: bool = False,
    ) -> Rect:
        """Draws text wrapped and shrunk to fit, centred from top to bottom.

        Returns what it covered.
        """
        lines, covered, is_cut = _typeset(
            text, room.size, self(size), self._least_type, colour, bold, align
        )
        for image, x, y in lines:
            self.surface.blit(image, (room.x + x, room.y + y))
            if struck:
                middle = room.y + y + image.get_height() * 11 // 20
                self.surface.fill(colour, (room.x + x, middle, image.get_width(), self(1)))
        if is_cut:
            self.cut_short.append(text)
        return covered.move(room.topleft)

    def width_of(self, text: str, size: float, *, bold: bool = False) -> int:
        return typeface.width_of(text, self(size), bold)

    def plate(
        self,
        rect: Rect,
        colour: Colour,
        edge: Colour | None = None,
        *,
        radius: float = 10,
        line: float = 1,
        shine: float = 0.16,
    ) -> None:
        self.surface.blit(
            shapes.plate(rect.size, self(radius), colour, edge, self(line), shine), rect
        )

    def panel(
        self, rect: Rect, edge: Colour = SLATE, *, radius: float = 12, line: float = 1
    ) -> None:
        """A large dark plate. Only its corners are blended, which keeps it quick at any size."""
        corner = min(self(radius), rect.w // 2, rect.h // 2)
        piece = shapes.plate((2 * corner, 2 * corner), corner, PANEL, edge, self(line), 0.0)
        for colour, inset in ((edge, 0), (PANEL, self(line))):
            side = Rect(rect.x + inset, rect.y + corner, corner - inset, rect.h - 2 * corner)
            middle, other_side = (
                rect.inflate(-2 * corner, -2 * inset),
                side.move(rect.w - corner - inset, 0),
            )
            for strip in (side, middle, other_side):
                self.surface.fill(colour, strip.clip(self.area))
        for right in (0, 1):
            for low in (0, 1):
                place = rect.x + right * (rect.w - corner), rect.y + low * (rect.h - corner)
                self.surface.blit(piece, place, Rect(right * corner, low * corner, corner, corner))

    def light(self, centre: tuple[int, int], size: tuple[int, int], colour: Colour) -> None:
        light = shapes.glow(size, colour)
        self.surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)

    def dot(self, centre: tuple[float, float], diameter: float, colour: Colour) -> None:
        image = shapes.disc(self(diameter), colour)
        self.surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))

    def clickable(self, name: str, rect: Rect) -> bool:
        """Records where a button is, and says whether the pointer is over it."""
        self.boxes[name] = Box(rect.x, rect.y, rect.w, rect.h)
        return bool(rect.collidepoint(self.pointer))

    def progress(self, age: float, seconds: float) -> float:
        """How far through a movement, from 0 to 1. With reduced motion it is over at once."""
        if self.still or age >= seconds:
            return 1.0
        self.is_moving = True
        return max(0.0, age / seconds)


@lru_cache(maxsize=384)
def _typeset(
    text: str, room: tuple[int, int], size: int, least: int, colour: Colour, bold: bool, align: str
) -> tuple[list[tuple[Surface, int, int]], Rect, bool]:
    """Each line's picture and place, what they cover, and whether the text was cut short."""
    size, lines = typeface.fitted(text, size, (max(1, room[0]), room[1]), bold, min(size, least))
    heights = [typeface.line_height(line, size) for line in lines]
    placed, starts_at_right = [], is_right_to_left(text)
    for number, line in enumerate(lines):
        image = typeface.render(line, size, colour, bold, starts_at_right)
        spare = room[0] - image.get_width()
        middle = (room[1] - sum(heights) + heights[number]) / 2 + sum(heights[:number])
        placed.append(
            (
                image,
                {"left": 0, "centre": spare // 2, "right": spare}[align],
                round(middle - image.get_height() / 2),
            )
        )
    boxes = [image.get_rect(topleft=(x, y)) for image, x, y in placed] or [Rect(room[0], 0, 0, 0)]
    is_cut = bool(lines) and lines[-1].endswith("…") and not text.endswith("…")
    return placed, boxes[0].unionall(boxes[1:]), is_cut


@lru_cache(maxsize=192)
def _picture(
    unit: float, size: tuple[int, int], draw: Callable[..., None], details: tuple[Hashable, ...]
) -> tuple[Surface, list[str]]:
    pen = Pen(Surface(size, pygame.SRCALPHA), unit=unit)
    draw(pen, pen.area, *details)
    return pen.surface, pen.cut_short

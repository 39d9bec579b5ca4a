"""The set: backdrop, briefcases, podium and telephone."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface

from frontends.window.toolkit.palette import GOLD, INK, NIGHT, RED, SLATE, WHITE, Colour, mix
from frontends.window.toolkit.shapes import Size, glow, gradient, round_corners, smooth

CASE_SHAPE = 0.8
"""A briefcase's height, handle included, over its width."""


def part(whole: Rect, x: float, y: float, width: float, height: float) -> Rect:
    """A rectangle given in fractions of another."""
    return Rect(
        round(whole.x + x * whole.w),
        round(whole.y + y * whole.h),
        round(width * whole.w),
        round(height * whole.h),
    )


def case_body(case: Rect) -> Rect:
    return part(case, 0, 0.16, 1, 0.84)


@lru_cache(maxsize=2)
def backdrop(size: Size) -> Surface:
    """The stage's backdrop. It is painted small and enlarged, which softens the beams."""
    small = Surface((160, 90), depth=32)
    small.blit(gradient((160, 90), (10, 8, 34), (26, 16, 70), (44, 20, 84), (12, 9, 32)), (0, 0))
    for source, target, colour in (
        (20, 66, (2, 3, 6)),
        (140, 94, (2, 3, 6)),
        (56, 40, (4, 2, 5)),
        (104, 120, (4, 2, 5)),
    ):
        for spread in range(4, 24, 3):
            beam = Surface((160, 90), depth=32)
            pygame.draw.polygon(
                beam, colour, [(source, -6), (target - spread, 90), (target + spread, 90)]
            )
            small.blit(beam, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    small.blit(glow((150, 84), (26, 26, 70)), (5, 4), special_flags=pygame.BLEND_RGB_ADD)
    blurred = pygame.transform.smoothscale(
        pygame.transform.smoothscale(small, (64, 36)), (320, 180)
    )
    return pygame.transform.smoothscale(blurred, size).convert()


@lru_cache(maxsize=24)
def closed_case(width: int, metal: Colour) -> Surface:
    def draw(surface: Surface) -> None:
        whole = surface.get_rect()
        body, line = _shell(surface, metal), max(1, whole.w // 90)
        for rib in (0.3, 0.45, 0.6, 0.75):
            pygame.draw.rect(
                surface,
                mix(metal, INK, 0.28),
                (body.w * 0.05, body.y + rib * body.h, body.w * 0.9, line),
            )
            pygame.draw.rect(
                surface,
                mix(metal, WHITE, 0.5),
                (body.w * 0.05, body.y + rib * body.h + line, body.w * 0.9, line),
            )
        for x in (0.13, 0.76):
            pygame.draw.rect(
                surface,
                mix(metal, INK, 0.6),
                part(whole, x, 0.135, 0.11, 0.13),
                border_radius=2 * line,
            )
            pygame.draw.rect(
                surface,
                mix(metal, WHITE, 0.7),
                part(whole, x + 0.02, 0.155, 0.07, 0.07),
                border_radius=line,
            )
        label = part(body, 0.25, 0.2, 0.5, 0.64)
        pygame.draw.rect(
            surface,
            mix(metal, WHITE, 0.6),
            label.inflate(3 * line, 3 * line),
            border_radius=7 * line,
        )
        pygame.draw.rect(surface, INK, label, border_radius=6 * line)

    return smooth((width, round(width * CASE_SHAPE)), draw)


@lru_cache(maxsize=24)
def open_case(width: int, metal: Colour, lining: Colour) -> Surface:
    def draw(surface: Surface) -> None:
        body, radius = _shell(surface, metal), surface.get_width() // 22
        inside = part(body, 0.045, 0.07, 0.91, 0.72)
        surface.blit(
            round_corners(gradient(inside.size, mix(lining, NIGHT, 0.55), lining), radius), inside
        )
        tray = [(0.06, 0.8), (0.94, 0.8), (0.985, 0.92), (0.015, 0.92)]
        pygame.draw.polygon(
            surface, mix(metal, INK, 0.75), [(x * body.w, body.y + y * body.h) for x, y in tray]
        )

    return smooth((width, round(width * CASE_SHAPE)), draw)


def _shell(surface: Surface, metal: Colour) -> Rect:
    whole = surface.get_rect()
    body, radius, rim = case_body(whole), whole.w // 13, max(1, whole.w // 60)
    handle = part(whole, 0.34, 0.01, 0.32, 0.3)
    pygame.draw.rect(
        surface, mix(metal, INK, 0.35), handle, width=whole.w // 22 + 1, border_radius=radius
    )
    pygame.draw.rect(surface, mix(metal, INK, 0.55), body, border_radius=radius)
    face = body.inflate(-2 * rim, -2 * rim)
    tones = mix(metal, WHITE, 0.65), metal, mix(metal, INK, 0.18), mix(metal, INK, 0.42)
    surface.blit(round_corners(gradient(face.size, *tones), radius - rim), face)
    return body


@lru_cache(maxsize=4)
def podium(size: Size) -> Surface:
    def draw(surface: Surface) -> None:
        whole = surface.get_rect()
        pygame.draw.ellipse(surface, mix(GOLD, INK, 0.45), part(whole, 0, 0.6, 1, 0.4))
        pygame.draw.ellipse(surface, (30, 28, 66), part(whole, 0, 0.54, 1, 0.4))
        pygame.draw.rect(surface, (30, 28, 66), part(whole, 0, 0.2, 1, 0.54))
        pygame.draw.ellipse(surface, GOLD, part(whole, 0, 0, 1, 0.42))
        pygame.draw.ellipse(surface, SLATE, part(whole, 0.012, 0.015, 0.976, 0.36))

    return smooth(size, draw)


@lru_cache(maxsize=2)
def telephone(width: int) -> tuple[Surface, Surface]:
    """The telephone's base and its handset, which are apart so that the handset can shake."""

    def base(surface: Surface) -> None:
        whole, unit = surface.get_rect(), surface.get_width()
        shape = Surface(whole.size, pygame.SRCALPHA)
        for x in (0.33, 0.61):
            pygame.draw.rect(shape, WHITE, part(whole, x, 0, 0.06, 0.3), border_radius=unit // 50)
        for step in range(41):
            inset = 0.24 - 0.16 * (step / 40) ** 1.3
            slice_ = part(whole, inset, 0.16 + 0.016 * step, 1 - 2 * inset, 0.2)
            pygame.draw.rect(shape, WHITE, slice_, border_radius=unit // 18)
        surface.blit(gradient(whole.size, mix(RED, WHITE, 0.25), RED, mix(RED, INK, 0.45)), (0, 0))
        surface.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        x, y = whole.centerx, whole.h * 0.58
        pygame.draw.circle(surface, (250, 240, 220), (x, y), unit * 0.175)
        pygame.draw.circle(surface, mix(RED, INK, 0.2), (x, y), unit * 0.065)
        for hole in range(10):
            angle = pi * (0.5 + 0.17 * hole)
            pygame.draw.circle(
                surface,
                INK,
                (x + unit * 0.122 * cos(angle), y + unit * 0.122 * sin(angle)),
                unit * 0.025,
            )

    def handset(surface: Surface) -> None:
        whole, unit = surface.get_rect(), surface.get_width()
        for x in (0.02, 0.74):
            pygame.draw.rect(
                surface,
                mix(RED, INK, 0.15),
                part(whole, x, 0.42, 0.24, 0.56),
                border_radius=unit // 16,
            )
        for colour, radius, lift in ((RED, 0.06, 0), (mix(RED, WHITE, 0.4), 0.012, 0.1)):
            for step in range(81):
                along = step / 40 - 1
                centre = unit * (0.5 + 0.37 * along), whole.h * (0.23 - lift + 0.22 * along**4)
                pygame.draw.circle(surface, colour, centre, unit * radius)

    return smooth((width, width * 3 // 5), base, RED), smooth(
        (width, width * 3 // 10), handset, RED
    )

"""Playing cards and the cloth."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from frontends.window.toolkit import typeface
from frontends.window.toolkit.art import part
from frontends.window.toolkit.palette import GOLD, INK, RED, WHITE, mix
from frontends.window.toolkit.shapes import Size, glow, plate, round_corners, smooth
from frontends.window.toolkit.suits import suit

CARD_SHAPE = 1.42
_SIDES = {2: (0, 1), 3: (0, 0.5, 1), 4: (0, 1 / 3, 2 / 3, 1)}
_PIPS = {
    "2": (0, (0, 1)),
    "3": (0, (0, 0.5, 1)),
    "4": (2, ()),
    "5": (2, (0.5,)),
    "6": (3, ()),
    "7": (3, (0.25,)),
    "8": (3, (0.25, 0.75)),
    "9": (4, (0.5,)),
    "10": (4, (1 / 6, 5 / 6)),
}
"""How many pips run down each side, and where those in the middle are."""


@lru_cache(maxsize=2)
def cloth(size: Size) -> Surface:
    small = Surface((160, 90), depth=32)
    small.fill((4, 38, 24))
    small.blit(glow((230, 130), (14, 92, 54)), (-35, -28), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, size).convert()


@lru_cache(maxsize=4)
def back(width: int) -> Surface:
    def lattice(surface: Surface) -> None:
        surface.fill((30, 52, 140))
        (across, down), step = surface.get_size(), max(2, surface.get_width() // 7)
        for x in range(-down, across + down, step):
            for lean in (down, -down):
                pygame.draw.line(
                    surface, (92, 122, 214), (x, 0), (x + lean, down), max(1, step // 9)
                )
        pygame.draw.circle(surface, GOLD, surface.get_rect().center, across // 5)
        pygame.draw.circle(surface, (30, 52, 140), surface.get_rect().center, across // 6)

    card = _blank(width)
    inside = card.get_rect().inflate(-width // 8, -width // 8)
    card.blit(round_corners(smooth(inside.size, lattice), width // 24), inside)
    _centred(card, typeface.render("D", width // 5, GOLD, True), card.get_rect().center)
    return card


@lru_cache(maxsize=64)
def face(rank: str, sign: str, red: bool, width: int) -> Surface:
    card, colour = _blank(width), RED if red else INK
    whole = card.get_rect()
    corner = Surface((width // 4, width * 2 // 5), pygame.SRCALPHA)
    _centred(corner, typeface.render(rank, width // 5, colour, True), (width // 8, width // 8))
    _centred(corner, suit(sign, width // 8, colour), (width // 8, width * 3 // 10))
    card.blit(corner, (0, 0))
    card.blit(
        pygame.transform.flip(corner, True, True), corner.get_rect(bottomright=whole.bottomright)
    )
    if rank in _PIPS:
        _draw_pips(card, part(whole, 0.35, 0.2, 0.3, 0.6), rank, suit(sign, width // 5, colour))
    elif rank == "A":
        _centred(card, suit(sign, width // 2, colour), whole.center)
    else:
        frame = part(whole, 0.24, 0.17, 0.52, 0.66)
        card.blit(
            plate(
                frame.size, width // 20, mix(GOLD, WHITE, 0.6), colour, max(1, width // 80), 0.05
            ),
            frame,
        )
        _centred(
            card,
            typeface.render(rank, width * 9 // 20, colour, True),
            part(frame, 0, 0, 1, 0.7).center,
        )
        _centred(card, suit(sign, width // 4, colour), part(frame, 0, 0.55, 1, 0.42).center)
    return card


def _blank(width: int) -> Surface:
    return plate(
        (width, round(width * CARD_SHAPE)), width // 13, (252, 251, 246), (190, 190, 186), 1, 0.03
    ).copy()


def _draw_pips(card: Surface, field: Rect, rank: str, pip: Surface) -> None:
    down_the_sides, down_the_middle = _PIPS[rank]
    places = [(x, y) for x in (0.0, 1.0) for y in _SIDES.get(down_the_sides, ())]
    for x, y in places + [(0.5, y) for y in down_the_middle]:
        _centred(card, pygame.transform.flip(pip, False, y > 0.5), part(field, x, y, 0, 0).topleft)


def _centred(surface: Surface, image: Surface, centre: tuple[int, int]) -> None:
    surface.blit(image, image.get_rect(center=centre))

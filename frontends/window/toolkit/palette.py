"""Colours."""

from functools import lru_cache

Colour = tuple[int, int, int]
WHITE, INK, MIST, DUSK = (255, 255, 255), (20, 16, 28), (196, 200, 226), (140, 144, 180)
GOLD, SILVER, CYAN = (255, 204, 77), (206, 213, 226), (110, 235, 255)
BLUE, RED, GREEN, AMBER = (38, 112, 224), (206, 38, 56), (24, 150, 88), (232, 138, 28)
GOOD, BAD, LILAC = (120, 240, 160), (255, 128, 128), (222, 190, 255)
NIGHT, PANEL, SLATE = (8, 8, 22), (17, 17, 42), (62, 66, 112)


@lru_cache(maxsize=256)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue

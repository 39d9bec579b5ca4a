"""Briefcases: on their shelves, and in close-up as they are opened."""

from math import sin

import pygame
from pygame import Rect, Surface

from frontends.screens.briefcases.picture import BoardPrize, Case, Outcome
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.palette import (
    AMBER,
    BLUE,
    DUSK,
    GOLD,
    GREEN,
    INK,
    MIST,
    NIGHT,
    RED,
    SILVER,
    SLATE,
    WHITE,
    Colour,
    mix,
)
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.shapes import ease

_LIGHTS = {Outcome.GOOD: GREEN, Outcome.BAD: AMBER, Outcome.BIG_LOSS: RED, Outcome.NEUTRAL: SLATE}
_OPENING_SECONDS, _LEAVING_SECONDS = 0.2, 0.25


def colour_of(prize: BoardPrize) -> Colour:
    return RED if prize.high else BLUE


def draw_closed(pen: Pen, rect: Rect, case: Case, metal: Colour | None = None) -> None:
    pen.surface.blit(pen.picture(rect.size, _closed, case, metal), rect)


def draw_open(pen: Pen, rect: Rect, case: Case, prize: BoardPrize) -> None:
    pen.surface.blit(pen.picture(rect.size, _open, case, prize, False), rect)


def _closed(pen: Pen, rect: Rect, case: Case, metal: Colour | None) -> None:
    widgets.draw_numbered_case(pen, rect, case.label, metal or (GOLD if case.own else SILVER))


def _open(pen: Pen, rect: Rect, case: Case, prize: BoardPrize, lit: bool) -> None:
    """Draws an open case. One that is out of the game is dim."""
    metal = GOLD if case.own else SILVER if lit else SLATE
    lining = colour_of(prize) if lit or case.own else mix(colour_of(prize), NIGHT, 0.62)
    pen.surface.blit(art.open_case(rect.w, metal, lining), rect)
    has_tag = not lit and bool(case.label)
    inside = art.part(art.case_body(rect), 0.08, 0.1, 0.84, 0.57 if has_tag else 0.66)
    size = 19 * rect.w / pen(100) * (1.15 if lit else 1)
    is_short = pen.width_of(prize.name, 13, bold=True) > inside.w
    pen.text(
        prize.short if is_short else prize.name,
        inside,
        size,
        WHITE if lit or case.own else MIST,
        bold=True,
    )
    if has_tag:
        tag = art.part(rect, 0.33, 0.75, 0.34, 0.25)
        pen.plate(tag, INK, metal, radius=4, shine=0)
        pen.text(case.label, tag, 15, GOLD if case.own else DUSK, bold=True)


def draw_rising(pen: Pen, home: Rect, floor: Rect, case: Case, progress: float) -> None:
    """Draws a case that comes forward and trembles."""
    close_up = _close_up(pen, floor)
    share = 1.0 if pen.still else ease(progress * 1.7)
    rect = _between(home, close_up, share)
    if share == 1 and not pen.still:
        rect.x += round(pen(2) * sin(70 * progress))
    pen.light(rect.center, (close_up.w * 2, close_up.h * 2), (60, 60, 90))
    _blit_scaled(pen, _portrait(pen, close_up, case, None), rect)


def draw_opened(
    pen: Pen, home: Rect, floor: Rect, case: Case, outcome: Outcome, age: float, seconds: float
) -> None:
    """Draws a case whose lid drops to show the prize, and which then goes back."""
    close_up = _close_up(pen, floor)
    leaving = 0.0 if pen.still else ease((age - seconds) / _LEAVING_SECONDS + 1)
    rect = _between(close_up, home, leaving)
    if outcome is Outcome.BIG_LOSS:
        rect.x += round(pen(18) * (1 - pen.progress(age, 0.6)) * sin(55 * age))
    elif outcome is Outcome.GOOD:
        rect.y -= round(pen(16) * sin(3.14 * pen.progress(age, 0.4)))
    if not leaving:
        pen.light(
            rect.center, (close_up.w * 2, close_up.h * 2), GOLD if case.own else _LIGHTS[outcome]
        )
    _blit_scaled(pen, _portrait(pen, close_up, case, case.prize), rect)
    if (dropped := pen.progress(age, _OPENING_SECONDS)) < 1:
        lid, body = _portrait(pen, close_up, case, None), art.case_body(rect)
        height = round(body.h * (1 - dropped**2))
        _blit_scaled(
            pen,
            lid.subsurface(art.case_body(lid.get_rect()).clip(lid.get_rect())),
            Rect(body.x, body.bottom - height, body.w, height),
        )
    pen.is_moving = True


def prepare(pen: Pen, floor: Rect) -> None:
    """Draws the large pictures before anything moves, as they take a few frames' time."""
    for width in {_close_up(pen, stage).w for stage in (floor, *stages(floor, 2))}:
        for metal in (SILVER, GOLD):
            art.closed_case(width, metal)
            for lining in (RED, BLUE):
                art.open_case(width, metal, lining)


def stages(floor: Rect, count: int) -> list[Rect]:
    """A part of the floor for each case that is in close-up."""
    return [art.part(floor, place / count, 0, 1 / count, 1) for place in range(count)]


def _close_up(pen: Pen, floor: Rect) -> Rect:
    width = min(pen(330), floor.w * 9 // 10)
    rect = Rect(0, 0, width, round(width * art.CASE_SHAPE))
    rect.center = floor.center
    return rect


def _between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect([round(a + (b - a) * share) for a, b in zip(start, end, strict=True)])


def _portrait(pen: Pen, close_up: Rect, case: Case, prize: BoardPrize | None) -> Surface:
    if prize:
        return pen.picture(close_up.size, _open, case, prize, True)
    return pen.picture(close_up.size, _closed, case, None)


def _blit_scaled(pen: Pen, image: Surface, rect: Rect) -> None:
    if image.get_size() != rect.size:
        image = pygame.transform.scale(image, rect.size)  # it is moving too fast for edges to show
    pen.surface.blit(image, rect)

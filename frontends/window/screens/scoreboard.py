"""Draws a show's scoreboard and its finale."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import Rect

from frontends.show.room_screens.scoreboard import (
    PodiumStep,
    Scoreboard,
    ScoreLine,
    podium_of,
    some_names,
)
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.dialogs import draw_confetti
from frontends.window.toolkit.palette import (
    AMBER,
    CYAN,
    GOLD,
    INK,
    MIST,
    PANEL,
    SILVER,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen

_ROWS, _MOST_COLUMNS = 10, 3
_STEPS = ((0, 0.5, GOLD), (-1, 0.37, SILVER), (1, 0.27, mix(AMBER, SLATE, 0.2)))
"""Each step of the podium: its side, its height and its colour."""


def paint_scoreboard(pen: Pen, screen: Scoreboard) -> None:
    scores = screen.scores
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, scores.title)
    widgets.draw_key_bar(pen, screen.shortcuts())
    page, height = widgets.page_of(pen), pen(32)
    pen.text(scores.heading, art.part(page, 0, 0, 1, 0.14), 60, GOLD, bold=True)
    field = art.part(page, 0, 0.16, 1, 0.84)
    field.h -= height * len(scores.notes) + pen(8)
    for place, note in enumerate(scores.notes):
        row = Rect(page.x, field.bottom + pen(8) + place * height, page.w, height)
        pen.text(note, row, 24, MIST)
    if scores.is_finale:
        _draw_podium(pen, field, scores.lines)
        draw_confetti(pen, screen.age)
    else:
        _draw_scores(pen, field, scores.lines, _ROWS)


def _draw_podium(pen: Pen, field: Rect, lines: Sequence[ScoreLine]) -> None:
    steps, others = podium_of(lines)
    stage = art.part(field, 0, 0, 1, 0.72 if others else 1)
    pen.light(stage.center, (pen(900), stage.h + pen(120)), (96, 70, 30))
    width = min(pen(320), stage.w // 3)
    for (side, height, colour), step in zip(_STEPS, steps, strict=False):
        x = stage.centerx + side * width - (0 if len(steps) == 2 else width // 2)
        column = Rect(x, stage.y, width, stage.h).inflate(-pen(10), 0)
        block = art.part(column, 0, 1 - height, 1, height)
        pen.plate(block, colour, mix(colour, WHITE, 0.5), radius=14)
        pen.text(str(step.place), block.inflate(0, -pen(8)), 84, INK, bold=True)
        _draw_winners(pen, Rect(column.topleft, (column.w, block.y - column.y)), step)
    _draw_scores(pen, art.part(field, 0, 0.75, 1, 0.25), others, rows=3)


def _draw_winners(pen: Pen, area: Rect, step: PodiumStep) -> None:
    """Draws the winners above their step."""
    figure = Rect(area.x, area.bottom - pen(46), area.w, pen(42))
    pen.text(step.figure, figure, 28, GOLD, bold=True)
    names = some_names(step.names)
    height = min(pen(60), (figure.y - area.y) // len(names))
    for from_bottom, name in enumerate(reversed(names), 1):
        pen.text(name, Rect(area.x, figure.y - from_bottom * height, area.w, height), 46, bold=True)


def _draw_scores(pen: Pen, field: Rect, scores: Sequence[ScoreLine], rows: int) -> None:
    scores = scores[: rows * _MOST_COLUMNS]
    columns = max(1, ceil(len(scores) / rows))
    rows = ceil(len(scores) / columns)
    width, step = min(field.w // columns, pen(860)), min(field.h // max(1, rows), pen(92))
    size = 36 if step > pen(44) else 22
    for place, score in enumerate(scores):
        column, row = divmod(place, rows)
        rect = Rect(
            field.centerx + (2 * column - columns) * width // 2, field.y + row * step, width, step
        )
        rect.inflate_ip(-pen(12), -step // 7)
        colour, ink = (GOLD, INK) if score.place == 1 else (mix(PANEL, SLATE, 0.5), WHITE)
        pen.plate(
            rect, colour, CYAN if score.is_latest else SLATE, line=3 if score.is_latest else 1
        )
        inside = rect.inflate(-pen(32), -pen(8))
        write = partial(pen.text, size=size, colour=ink, bold=True)
        write(str(score.place), art.part(inside, 0, 0, 0.1, 1), align="left")
        write(score.name, art.part(inside, 0.11, 0, 0.39, 1), align="left")
        write(score.figure, art.part(inside, 0.51, 0, 0.49, 1), align="right")

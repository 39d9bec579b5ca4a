"""Draws a show's scoreboard and its finale."""

from functools import partial
from math import ceil

from pygame import Rect

from engine.words.translation import _
from frontends.scene.hosting.scoreboard import Finale, Scoreboard, ScoreLine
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
STEPS = ((0, 0.52, GOLD), (-1, 0.38, SILVER), (1, 0.28, mix(AMBER, SLATE, 0.2)))
"""Each step of the podium: its side, its height and its colour."""


def paint_scoreboard(pen: Pen, board: Scoreboard) -> None:
    page = draw_frame(pen, board, board.leaders or _("Scoreboard"))
    _draw_scores(pen, art.part(page, 0, 0.16, 1, 0.7), board.scores, _ROWS)


def paint_finale(pen: Pen, finale: Finale) -> None:
    page = draw_frame(pen, finale, finale.leaders or _("Thank you for playing!"))
    first, others = finale.scores[: len(STEPS)], finale.scores[len(STEPS) :]
    stage = art.part(page, 0, 0.16, 1, 0.48 if others else 0.7)
    pen.light(stage.center, (pen(900), stage.h + pen(120)), (96, 70, 30))
    width = min(pen(320), stage.w // 3)
    for (side, _height, _colour), score in zip(STEPS, first, strict=False):
        x = stage.centerx + side * width - width // 2
        _draw_step(pen, Rect(x, stage.y, width, stage.h).inflate(-pen(10), 0), score)
    _draw_scores(pen, art.part(page, 0, 0.67, 1, 0.21), others, rows=3)
    draw_confetti(pen, finale.age)


def draw_frame(pen: Pen, board: Scoreboard, heading: str) -> Rect:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, board.title)
    widgets.draw_key_bar(pen, board.shortcuts())
    page = widgets.page_of(pen)
    pen.text(heading, art.part(page, 0, 0, 1, 0.14), 60, GOLD, bold=True)
    for section in board.sections[1:]:
        for place, (term, text) in enumerate(section.rows):
            pen.text(f"{term} {text}", art.part(page, 0, 0.88 + 0.06 * place, 1, 0.06), 18, MIST)
    return page


def _draw_step(pen: Pen, column: Rect, score: ScoreLine) -> None:
    """Those who share a place stand equally high."""
    _side, height, colour = STEPS[score.rank - 1]
    step = art.part(column, 0, 1 - height, 1, height)
    pen.plate(step, colour, mix(colour, WHITE, 0.5), radius=14)
    pen.text(str(score.rank), step.inflate(0, -pen(8)), 84, INK, bold=True)
    prize = Rect(step.x, step.y - pen(58), step.w, pen(52))
    pen.text(score.prize, prize, 28, GOLD, bold=True)
    pen.text(score.name, Rect(step.x, prize.y - pen(64), step.w, pen(64)), 48, bold=True)


def _draw_scores(pen: Pen, field: Rect, scores: list[ScoreLine], rows: int) -> None:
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
        colour, ink = (GOLD, INK) if score.rank == 1 else (mix(PANEL, SLATE, 0.5), WHITE)
        pen.plate(
            rect, colour, CYAN if score.is_latest else SLATE, line=3 if score.is_latest else 1
        )
        inside = rect.inflate(-pen(32), -pen(8))
        write = partial(pen.text, size=size, colour=ink, bold=True)
        write(str(score.rank), art.part(inside, 0, 0, 0.09, 1), align="left")
        write(score.name, art.part(inside, 0.1, 0, 0.42, 1), align="left")
        write(score.prize, art.part(inside, 0.54, 0, 0.46, 1), align="right")

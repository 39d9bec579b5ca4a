"""Draws a show's scoreboard."""

from math import ceil

from pygame import Rect

from engine.words.translation import _
from frontends.scene.hosting.scoreboard import Scoreboard
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.palette import CYAN, GOLD, INK, MIST, PANEL, SLATE, WHITE, mix
from frontends.window.toolkit.pen import Pen

_ROWS, _MOST_COLUMNS = 10, 3


def paint_scoreboard(pen: Pen, board: Scoreboard) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, board.title)
    page = widgets.page_of(pen)
    widgets.draw_key_bar(pen, board.shortcuts())
    pen.text(board.leaders or _("Scoreboard"), art.part(page, 0, 0, 1, 0.14), 60, GOLD, bold=True)
    scores = board.scores[: _ROWS * _MOST_COLUMNS]
    columns = max(1, ceil(len(scores) / _ROWS))
    rows, field = ceil(len(scores) / columns), art.part(page, 0, 0.16, 1, 0.7)
    width, step = min(field.w // columns, pen(860)), min(field.h // max(1, rows), pen(92))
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
        pen.text(str(score.rank), art.part(inside, 0, 0, 0.09, 1), 36, ink, bold=True, align="left")
        pen.text(score.name, art.part(inside, 0.1, 0, 0.42, 1), 36, ink, bold=True, align="left")
        pen.text(score.prize, art.part(inside, 0.54, 0, 0.46, 1), 36, ink, bold=True, align="right")
    for section in board.sections[1:]:
        for place, (term, text) in enumerate(section.rows):
            pen.text(f"{term} {text}", art.part(page, 0, 0.88 + 0.06 * place, 1, 0.06), 18, MIST)

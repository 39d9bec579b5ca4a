"""Line charts and bars."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from engine.words.translation import _
from frontends.screens.toolkit.report import Bar, Chart, Mark, Point
from frontends.window.toolkit.palette import BAD, CYAN, DUSK, GOLD, GOOD, INK, MIST, SLATE, WHITE
from frontends.window.toolkit.pen import Pen

COLOURS = {"main": CYAN, "offer": GOLD, "faint": DUSK, "good": GOOD, "close": GOLD, "bad": BAD}


def draw_chart(
    pen: Pen, rect: Rect, chart: Chart, cursor: float | None = None, size: float = 16
) -> Rect:
    """Draws a chart, and returns the rectangle of the plot itself."""
    line, has_legend = pen(size * 1.4), any(series.name for series in chart.series)
    margin = max(pen.width_of(label, size) for label in chart.y_labels) + pen(size)
    top = bottom = line // 2
    if has_legend:
        top += line
    if chart.x_labels:
        bottom += line
    plot = Rect(rect.x + margin, rect.y + top, rect.w - margin - line, rect.h - top - bottom)

    def place(point: Point) -> tuple[float, float]:
        return plot.x + point[0] * plot.w, plot.bottom - point[1] * plot.h

    for number, label in enumerate(chart.y_labels):
        y = plot.y + plot.h * number // (len(chart.y_labels) - 1)
        pen.surface.fill(SLATE, (plot.x, y, plot.w, 1))
        pen.text(
            label,
            Rect(rect.x, y - line // 2, margin - pen(size / 2), line),
            size,
            DUSK,
            align="right",
        )
    free_from = 0
    for along, label in chart.x_labels:
        width = pen.width_of(label, size) + pen(6)
        room = Rect(place((along, 0))[0] - width / 2, plot.bottom + line // 2, width, line).clamp(
            rect
        )
        if room.x >= free_from:
            pen.text(label, room, size, DUSK)
            free_from = room.right
    if cursor is not None:
        pen.surface.fill(WHITE, (place((cursor, 0))[0] - 1, plot.y, pen(2), plot.h))
    legend = Rect(rect.x, rect.y, rect.w, line)
    for series in chart.series:
        points, colour = list(map(place, series.points)), COLOURS[series.role]
        _draw_line(pen, points if series.is_line else [], colour, size / 6)
        for point in points if len(points) == 1 or not series.is_line else ():
            pen.dot(point, size * 0.6, colour)
    for mark in reversed(chart.kinds_of_mark):
        covered = pen.text(mark.name, legend, size, COLOURS[mark.role], align="right")
        _draw_mark(pen, (covered.x - pen(size * 0.8), legend.centery), mark, size * 0.8)
        legend.w -= covered.w + pen(2.2 * size)
    if chart.marks:
        legend.w -= pen.text(_("offers:"), legend, size, DUSK, align="right").w + pen(2 * size)
    for series in (one for one in reversed(chart.series) if one.name):
        covered = pen.text(series.name, legend, size, COLOURS[series.role], align="right")
        pen.dot(
            (covered.x - pen(size * 0.6), legend.centery + 1), size * 0.55, COLOURS[series.role]
        )
        legend.w -= covered.w + pen(2 * size)
    for mark in chart.marks:
        room = Rect(0, 0, line, line)
        room.center = round(place(mark.place)[0]), round(place(mark.place)[1])
        _draw_mark(pen, room.center, mark, size)
        pen.text(
            mark.label,
            room.inflate(4 * line, 0).move(0, line if room.bottom + line < plot.bottom else -line),
            size,
            bold=True,
        )
    return plot


def _draw_mark(pen: Pen, centre: tuple[int, int], mark: Mark, size: float) -> None:
    room = Rect(0, 0, pen(size * 1.4), pen(size * 1.4))
    room.center = centre
    pen.dot(centre, size * 1.5, COLOURS[mark.role])
    pen.text(mark.shape, room, size * 0.9, INK, bold=True)


def _draw_line(
    pen: Pen, points: list[tuple[float, float]], colour: tuple[int, int, int], width: float
) -> None:
    strokes = pen(width) + 1 if len(points) > 1 else 0
    for stroke in range(strokes):
        shift = 0.6 * (stroke - (strokes - 1) / 2)
        pygame.draw.aalines(pen.surface, colour, False, [(x + shift, y + shift) for x, y in points])
        pygame.draw.aalines(pen.surface, colour, False, [(x - shift, y + shift) for x, y in points])


def draw_bars(pen: Pen, rect: Rect, bars: Sequence[Bar], size: float) -> None:
    step = min(rect.h // max(1, len(bars)), pen(size * 2.6))
    labels = max((pen.width_of(bar.label, size) for bar in bars), default=0) + pen(4)
    figures = max((pen.width_of(bar.figure, size, bold=True) for bar in bars), default=0) + pen(4)
    for number, bar in enumerate(bars):
        row = Rect(rect.x, rect.y + number * step, labels, step)
        pen.text(bar.label, row, size, MIST, align="right")
        length = max(pen(4), round(bar.length * (rect.w - labels - figures - pen(20))))
        filled = Rect(row.right + pen(10), row.y, length, step).inflate(0, -step // 3)
        pen.plate(filled, COLOURS[bar.role], radius=4, shine=0.08)
        pen.text(
            bar.figure,
            Rect(filled.right + pen(8), row.y, figures, step),
            size,
            bold=True,
            align="left",
        )

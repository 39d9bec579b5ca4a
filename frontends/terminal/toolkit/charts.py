"""Line charts and bars, drawn with box characters."""

from collections.abc import Sequence
from itertools import pairwise

from engine.words.translation import _
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.report import Bar, Chart, Point, Series
from frontends.terminal.toolkit.canvas import Canvas, width_of

STYLES = {
    "main": "low",
    "offer": "own",
    "faint": "rule",
    "good": "good",
    "close": "gold",
    "bad": "bad",
}


def draw_chart(canvas: Canvas, box: Box, chart: Chart, cursor: float | None = None) -> Box:
    """Draws a chart, and returns the box of the plot itself."""
    margin = max(map(width_of, chart.y_labels)) + 2
    legend_rows = 1 if any(one.name for one in chart.series) else 0
    label_rows = 1 if chart.x_labels else 0
    rows = box.height - label_rows - legend_rows
    plot = Box(box.x + margin, box.y + legend_rows, box.width - margin - 1, max(2, rows))

    def cell(point: Point) -> tuple[int, int]:
        x, y = point
        return plot.x + round(x * (plot.width - 1)), plot.bottom - 1 - round(y * (plot.height - 1))

    for y in range(plot.y, plot.bottom):
        canvas.write(plot.x - 1, y, "│", "rule")
        if cursor is not None:
            canvas.write(cell((cursor, 0))[0], y, "┊", "focus")
    for place, label in enumerate(chart.y_labels):
        y = cell((0, 1 - place / (len(chart.y_labels) - 1)))[1]
        canvas.right(Box(box.x, y, margin - 2, 1), y, label, "dim")
        canvas.write(plot.x - 1, y, "┤", "rule")
    free_from = 0
    for along, label in chart.x_labels:
        x = min(cell((along, 0))[0] - width_of(label) // 2, box.right - width_of(label))
        if x >= free_from:
            free_from = canvas.write(x, plot.bottom, label, "dim") + 1
    x = plot.x + 1
    for series in chart.series:
        _draw_series(canvas, series, list(map(cell, series.points)))
        if series.name:
            x = canvas.write(x, box.y, "── " if series.is_line else "• ", STYLES[series.role])
            x = canvas.write(x, box.y, series.name, "dim") + 3
    if chart.marks:
        x = canvas.write(x, box.y, _("offers:"), "dim") + 1
    for mark in chart.kinds_of_mark:
        if x + width_of(mark.name) + 2 <= box.right:
            x = canvas.write(x, box.y, f"{mark.shape} {mark.name}", STYLES[mark.role]) + 1
    for mark in chart.marks:
        x, y = cell(mark.place)
        canvas.write(x, y, mark.shape, STYLES[mark.role])
        if mark.label:
            left = min(x - width_of(mark.label) // 2, box.right - width_of(mark.label))
            canvas.write(left, y + 1 if y + 1 < plot.bottom else y - 1, mark.label, "strong")
    return plot


def _draw_series(canvas: Canvas, series: Series, cells: Sequence[tuple[int, int]]) -> None:
    style = STYLES[series.role]
    if not series.is_line or len(cells) == 1:
        for x, y in cells:
            canvas.write(x, y, "•", style)
        return
    heights = dict(cells[:1])
    for (x0, y0), (x1, y1) in pairwise(cells):
        heights |= {x: round(y0 + (y1 - y0) * (x - x0) / (x1 - x0)) for x in range(x0 + 1, x1)}
        heights[x1] = y1
    for x, y in heights.items():
        before = heights.get(x - 1, y)
        for between in range(min(before, y) + 1, max(before, y)):
            canvas.write(x, between, "│", style)
        canvas.write(x, before, "╯" if y < before else "╮", style)
        canvas.write(x, y, "─" if y == before else "╭" if y < before else "╰", style)


def draw_bars(canvas: Canvas, box: Box, bars: Sequence[Bar]) -> None:
    labels = max((width_of(bar.label) for bar in bars), default=0)
    room = box.width - labels - max((width_of(bar.figure) for bar in bars), default=0) - 3
    step = 2 if box.height >= 2 * len(bars) + 2 else 1
    for y, bar in zip(range(box.y, box.bottom, step), bars, strict=False):
        canvas.right(box._replace(width=labels), y, bar.label)
        x = canvas.write(
            box.x + labels + 1, y, "■" * max(1, round(bar.length * room)), STYLES[bar.role]
        )
        canvas.write(x + 1, y, bar.figure, "strong")

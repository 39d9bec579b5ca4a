"""Draws a report: its sentences, its chart or bars, and its list."""

from engine.words.translation import _
from frontends.screens.any_game.report import CHART, ReportScreen
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.report import Report
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of, wrapped
from frontends.terminal.toolkit.charts import STYLES, draw_bars, draw_chart


def paint_report(canvas: Canvas, screen: ReportScreen) -> None:
    report = screen.report
    widgets.draw_title_bar(
        canvas, screen.title, "" if report.progress == 1 else _("working it out…")
    )
    air = 1 if canvas.box.height >= 30 else 0
    page = canvas.box.centred(min(canvas.box.width - 2, 130), canvas.box.height - 2 - 2 * air)
    rest = draw_sentences(canvas, page, report)
    rest = rest._replace(y=rest.y + air, height=rest.height - air)
    if report.bars:
        draw_bars(canvas, rest.inset(2, 1), report.bars)
    if report.chart:
        rows = min(len(report.rows), rest.height * 2 // 5)
        area = rest._replace(height=min(rest.height - rows - 1, 28))
        stop = screen.stop
        canvas.boxes[CHART] = draw_chart(canvas, area, report.chart, stop.x if stop else None)
        canvas.centre(rest, area.bottom, stop.caption if stop else "", "focus")
        rest = Box(rest.x, area.bottom + 1, rest.width, rest.bottom - area.bottom - 1)
    _draw_rows(canvas, rest, screen)
    arrows = ""
    if screen.stop:
        arrows = "←→ ↑↓"
    elif report.rows:
        arrows = "↑↓"
    widgets.draw_key_bar(canvas, screen.shortcuts(), arrows)


def draw_sentences(canvas: Canvas, box: Box, report: Report) -> Box:
    """Draws a report's sentences, and returns what is left of the box."""
    lines = [(line, "gold") for line in wrapped(report.headline, box.width)]
    lines += [(line, "") for text in report.lines for line in wrapped(text, box.width)]
    for y, (line, style) in enumerate(lines[: box.height], box.y):
        canvas.centre(box, y, line, style)
    return Box(box.x, box.y + len(lines), box.width, box.height - len(lines))


def _draw_rows(canvas: Canvas, box: Box, screen: ReportScreen) -> None:
    every = screen.report.rows
    badges = max((width_of(row.badge_text) for row in every), default=0) + 2
    texts = min(max((width_of(row.text) for row in every), default=0) + 2, box.width * 3 // 5)
    width = min(
        box.width, 3 + badges + texts + max((width_of(row.detail) for row in every), default=0)
    )
    shown = screen.rows_in_sight(box.height)
    for y, row in enumerate(shown, box.y):
        line = box.centred(width, 1)._replace(y=y)
        lit = "focus-solid" if row.id == screen.focus else ""
        canvas.fill(line, lit)
        is_cut = (row is shown[0] and row is not every[0]) or (
            row is shown[-1] and row is not every[-1]
        )
        if lit:
            canvas.write(line.x, y, "▶", lit)
        elif is_cut:
            canvas.write(line.x, y, "⋮", "dim")
        canvas.write(line.x + 2, y, row.badge_text, lit or STYLES[row.role])
        canvas.write(line.x + 2 + badges, y, clipped(row.text, texts - 1), lit)
        detail = clipped(row.detail, width - 2 - badges - texts)
        canvas.write(line.x + 2 + badges + texts, y, detail, lit or "dim")
        canvas.boxes[row.id] = line

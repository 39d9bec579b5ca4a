"""Draws a report: its sentences, its chart or bars, and its list."""

from pygame import Rect

from frontends.screens.any_game.report import CHART, ReportScreen
from frontends.screens.toolkit.report import Row
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.charts import COLOURS, draw_bars, draw_chart
from frontends.window.toolkit.palette import CYAN, DUSK, GOLD, MIST, PANEL, SLATE, WHITE, mix
from frontends.window.toolkit.pen import Pen


def paint_report(pen: Pen, screen: ReportScreen) -> None:
    report, stop = screen.report, screen.stop
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title)
    if report.progress < 1:
        pen.surface.fill(CYAN, (0, pen(47), pen.area.w * max(0.03, report.progress), pen(3)))
    page = widgets.page_of(pen)
    page.inflate_ip(min(0, pen(1240) - page.w), 0)
    pen.text(report.headline, Rect(page.topleft, (page.w, pen(62))), 32, GOLD, bold=True)
    for number, line in enumerate(report.lines):
        room = Rect(page.x, page.y + pen(62 + 26 * number), page.w, pen(26))
        pen.text(line, room, 18 if number else 22, MIST if number else WHITE)
    body = Rect(page.x, top := page.y + pen(74 + 26 * len(report.lines)), page.w, page.bottom - top)
    if report.bars:
        body.inflate_ip(-body.w // 5, min(0, pen(60 + 62 * len(report.bars)) - body.h))
        pen.panel(body)
        draw_bars(pen, body.inflate(-pen(60), -pen(60)), report.bars, 24)
    rows = body.inflate(min(0, pen(600) - body.w), 0)
    if report.chart:
        left = art.part(body, 0, 0, 0.65 if report.rows else 1, 1)
        rows = Rect(left.right + pen(12), body.y, body.right - left.right - pen(12), body.h)
        pen.panel(left)
        inside = left.inflate(-pen(32), -pen(24))
        if report.chart.stops:
            inside.h -= pen(44)
        plot = draw_chart(pen, inside, report.chart, stop.x if stop else None)
        pen.clickable(CHART, plot)
        pen.text(stop.caption if stop else "", Rect(inside.x, inside.bottom, inside.w, pen(48)), 19)
    _draw_rows(pen, rows, screen)
    widgets.draw_key_bar(pen, screen.shortcuts())


def _draw_rows(pen: Pen, rect: Rect, screen: ReportScreen) -> None:
    every = screen.report.rows
    shown = screen.rows_in_sight(max(1, rect.h // pen(50)))
    step = min(pen(60), rect.h // max(1, len(shown)))
    badges = max((pen.width_of(row.badge_text, 18, bold=True) for row in every), default=0) + pen(
        14
    )
    for number, row in enumerate(shown):
        place = Rect(rect.x, rect.y + number * step, rect.w - pen(10), step - pen(5))
        _draw_row(pen, place, row, badges if row.badge else 0, row.id == screen.focus)
    if len(shown) < len(every):
        thumb = art.part(rect, 1, every.index(shown[0]) / len(every), 0, len(shown) / len(every))
        pen.plate(Rect(thumb.x - pen(6), thumb.y, pen(6), max(pen(8), thumb.h)), DUSK, radius=3)


def _draw_row(pen: Pen, rect: Rect, row: Row, badge_width: int, is_chosen: bool) -> None:
    is_hovered, colour = pen.clickable(row.id, rect), PANEL
    if is_chosen:
        colour = mix(PANEL, SLATE, 0.8)
    elif is_hovered:
        colour = mix(PANEL, SLATE, 0.5)
    pen.plate(rect, colour, CYAN if is_chosen else SLATE, line=2 if is_chosen else 1, shine=0.04)
    inside = rect.inflate(-pen(24), -pen(4))
    pen.text(row.badge_text, inside, 18, COLOURS[row.role], bold=True, align="left")
    words = Rect(inside.x + badge_width, inside.y, inside.w - badge_width, inside.h)
    pen.text(row.text, art.part(words, 0, 0, 1, 0.55) if row.detail else words, 18, align="left")
    pen.text(row.detail, art.part(words, 0, 0.55, 1, 0.45), 15, MIST, align="left")

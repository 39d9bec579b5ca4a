"""Draws the title screen and menus."""

from math import ceil

from pygame import Rect

from engine.words.translation import _
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.menu import Menu, Preview
from frontends.screens.toolkit.screen import Button
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.palette import (
    BAD,
    BLUE,
    CYAN,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PANEL,
    RED,
    SILVER,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen


def paint_menu(pen: Pen, menu: Menu) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    page = widgets.page_of(pen)
    if menu.is_main:
        page.inflate_ip(min(0, pen(1120) - page.w), 0)
        _draw_title(pen, art.part(page, 0, 0, 0.52, 1))
        column = art.part(page, 0.55, 0, 0.43, 1)
    else:
        widgets.draw_title_bar(pen, menu.title)
        column = page.inflate(min(0, pen(680) - page.w), -pen(40))
    items = menu.buttons()
    if preview := menu.preview():
        column = art.part(page, 0.02, 0, 0.52, 1)
        _draw_preview(pen, art.part(page, 0.57, 0.04, 0.41, 0.92), preview)
    if menu.about:
        column.y, column.h = column.y + pen(70), column.h - pen(70)
    step = min(pen(72), max(pen(52), column.h // max(1, len(items))))
    shown = menu.in_sight(max(1, column.h // step))
    top = column.centery - step * len(shown) // 2
    pen.text(menu.about, Rect(column.x, top - pen(84), column.w, pen(70)), 28, GOLD, bold=True)
    for place, item in enumerate(shown):
        row = Rect(column.x, top + place * step, column.w, step * 7 // 8)
        for tool in reversed(menu.tools(item)):
            row.w -= pen(50)
            _draw_tool(pen, Rect(row.right + pen(6), row.y, pen(44), row.h), tool)
        _draw_item(pen, row, item, item.id == menu.focus)
    if not items:
        pen.text(menu.empty, column, 26, MIST)
    elif len(shown) < len(items):
        note = _("Scroll for more.")
        pen.text(note, Rect(column.x, top + step * len(shown), column.w, pen(22)), 16, MIST)
    widgets.draw_key_bar(pen, menu.shortcuts())


def _draw_preview(pen: Pen, rect: Rect, preview: Preview) -> None:
    pen.panel(rect)
    inside, count = rect.inflate(-pen(32), -pen(28)), len(preview.tiles)
    board, across = art.part(inside, 0, 0, 1, 0.8), 2 if count <= 26 else 4
    rows = ceil(count / across) or 1
    width, height = board.w // across, min(pen(60), board.h // rows)
    for place, name in enumerate(preview.tiles):
        column, row = divmod(place, rows)
        tile = Rect(board.x + column * width, board.y + row * height, width, height)
        pen.plate(tile := tile.inflate(-pen(8), -pen(5)), RED if 2 * column >= across else BLUE)
        pen.text(name, tile.inflate(-pen(12), 0), 22, bold=True)
    pen.text(preview.note, art.part(inside, 0, 0.82, 1, 0.18) if count else inside, 24, GOLD)


def _draw_title(pen: Pen, rect: Rect) -> None:
    middle = rect.centery
    pen.light((rect.centerx, middle + pen(60)), (pen(640), pen(480)), (96, 70, 30))
    name = Rect(rect.x, middle - pen(250), rect.w, pen(110))
    pen.text("DEALHOUSE", name.move(0, pen(4)), 92, mix(GOLD, NIGHT, 0.75), bold=True)
    pen.text("DEALHOUSE", name, 92, GOLD, bold=True)
    pen.text(
        _("One case is yours. What is it worth?"),
        Rect(rect.x, name.bottom, rect.w, pen(34)),
        25,
        MIST,
    )
    stand = Rect(rect.centerx - pen(240), middle + pen(100), pen(480), pen(130))
    pen.surface.blit(art.podium(stand.size), stand)
    for x, width, drop, label, metal in (
        (-150, 140, 128, "7", SILVER),
        (150, 140, 128, "22", SILVER),
        (0, 210, 144, "?", GOLD),
    ):
        place = Rect(0, 0, pen(width), round(pen(width) * art.CASE_SHAPE))
        place.midbottom = rect.centerx + pen(x * 1.04), middle + pen(drop)
        widgets.draw_numbered_case(pen, place, label, metal)


def _draw_item(pen: Pen, rect: Rect, item: Button, focused: bool) -> None:
    hovered = pen.clickable(item.id, rect)
    colour = mix(PANEL, SLATE, 0.9 if focused else 0.55 if hovered else 0.2)
    pen.plate(
        rect, colour, CYAN if focused else SLATE, radius=12, line=3 if focused else 1, shine=0.06
    )
    if item.key:
        cap = Rect(rect.x + pen(16), rect.centery - pen(16), pen(32), pen(32))
        pen.plate(cap, GOLD, radius=7)
        pen.text(key_name(item.key), cap, 19, INK, bold=True)
    words = Rect(rect.x + pen(64), rect.y + pen(2), rect.w - pen(80), rect.h - pen(6))
    line = art.part(words, 0, 0, 1, 0.6) if item.detail else words
    label = pen.text(item.label, line, 24, WHITE, bold=True, align="left")
    rest = Rect(label.right + pen(20), line.y, line.right - label.right - pen(20), line.h)
    pen.text(item.value, rest, 24, GOLD, bold=True, align="right")
    pen.text(item.detail, art.part(words, 0, 0.6, 1, 0.4), 16, MIST, align="left")


def _draw_tool(pen: Pen, rect: Rect, tool: Button) -> None:
    hovered = pen.clickable(tool.id, rect)
    pen.plate(rect, mix(PANEL, SLATE, 0.9 if hovered else 0.4), SLATE, shine=0.06)
    pen.text(tool.label, rect, 24, BAD if tool.tone == "no" else WHITE, bold=True)

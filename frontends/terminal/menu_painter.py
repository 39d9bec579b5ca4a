"""Draws menus and pages of text."""

from frontends.scene.focus import Box
from frontends.scene.help import Page
from frontends.scene.keys import key_name
from frontends.scene.menus import Menu
from frontends.terminal import widgets
from frontends.terminal.big_type import big_rows
from frontends.terminal.canvas import Canvas, clipped, width_of, wrapped

_BANNER_ROWS = 7


def paint_menu(canvas: Canvas, menu: Menu) -> None:
    widgets.draw_title_bar(canvas, "" if menu.is_main else menu.title)
    items = menu.buttons()
    top_rows = _BANNER_ROWS if menu.is_main else 2
    room = canvas.box.height - 4 - top_rows
    step = 2 if 2 * len(items) <= room else 1
    shown = menu.in_sight(room // step)
    label_width = min(24, max((width_of(item.label) for item in items), default=0))
    detail_width = max((width_of(item.detail) for item in items), default=0)
    width = min(canvas.box.width - 2, max(40, label_width + detail_width + 10))
    box = canvas.box.centred(width, top_rows + step * len(shown))
    if menu.is_main:
        for y, line in enumerate(big_rows("DEALHOUSE", letters=True), box.y):
            canvas.centre(canvas.box, y, line, "gold")
        canvas.centre(canvas.box, box.y + 4, "One case is yours. What is it worth?", "dim")
    else:
        more = f" ({len(items)} in all)" if len(shown) < len(items) else ""
        canvas.centre(box, box.y, menu.title + more if items else menu.empty, "gold")
    for place, item in enumerate(shown):
        row = Box(box.x, box.y + top_rows + step * place, box.width, 1)
        lit = "focus-solid" if item.id == menu.focus else ""
        canvas.fill(row, lit)
        canvas.write(row.x, row.y, "▶" if lit else " ", lit)
        canvas.write(row.x + 2, row.y, key_name(item.key), lit or "key")
        canvas.write(row.x + 5, row.y, clipped(item.label, label_width), lit or "strong")
        detail = clipped(item.detail, row.width - label_width - 8)
        canvas.write(row.x + label_width + 7, row.y, detail, lit or "dim")
        canvas.boxes[item.id] = row
    widgets.draw_key_bar(canvas, menu.shortcuts(), "↑↓ and Enter, a key, or a click")


def paint_page(canvas: Canvas, page: Page) -> None:
    widgets.draw_title_bar(canvas, page.title)
    box = canvas.box.centred(min(canvas.box.width - 4, 90), canvas.box.height - 3)._replace(y=2)
    lines: list[tuple[str, int, str, str]] = []
    for section in page.sections:
        lines.append(("", 0, section.heading, "gold"))
        indent = max((width_of(term) + 2 for term, _ in section.rows if term), default=0)
        for term, text in section.rows:
            for place, line in enumerate(wrapped(text, box.width - indent * bool(term))):
                lines.append(("" if place else term, indent * bool(term), line, ""))
        lines.append(("", 0, "", ""))
    page.top = min(page.top, max(0, len(lines) - 1 - box.height))
    for y, (term, indent, text, style) in enumerate(lines[page.top : page.top + box.height], box.y):
        canvas.write(box.x, y, term, "strong")
        canvas.write(box.x + indent, y, text, style)
    widgets.draw_key_bar(
        canvas, page.shortcuts(), "↑↓ to scroll" if len(lines) - 1 > box.height else ""
    )

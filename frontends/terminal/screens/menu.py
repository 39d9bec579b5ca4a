"""Draws menus."""

from engine.words.translation import _
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.menu import Menu
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.big_type import big_rows
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of, wrapped

_BANNER_ROWS, _MOST_PREVIEW_ROWS, _VALUE_WIDTH = 7, 6, 32


def paint_menu(canvas: Canvas, menu: Menu) -> None:
    widgets.draw_title_bar(canvas, "" if menu.is_main else menu.title)
    items = menu.buttons()
    about = wrapped(menu.about, min(canvas.box.width - 4, 76))
    top_rows = _BANNER_ROWS if menu.is_main else 2 + len(about)
    notes: list[str] = []
    if preview := menu.preview():
        page_width = min(canvas.box.width - 4, 100)
        board = wrapped(" · ".join(preview.tiles), page_width)
        if len(board) > _MOST_PREVIEW_ROWS:
            board = [*board[:_MOST_PREVIEW_ROWS], "…"]
        notes = ["", *board, *wrapped(preview.note, page_width)]
    has_values = any(item.value for item in items)
    hint_rows = 2 if has_values else 0
    room = canvas.box.height - 4 - top_rows - hint_rows - len(notes)
    step = 2 if 2 * len(items) - 1 <= room else 1
    shown = menu.in_sight((room + step - 1) // step)
    label_width = min(36, max((width_of(item.label) for item in items), default=0))
    beside = {item.id: item.value if has_values else item.detail for item in items}
    detail_width = max(map(width_of, beside.values()), default=0)
    if has_values:  # so that the form stays where it is when a value changes
        detail_width = _VALUE_WIDTH
    if items and menu.tools(items[-1]):
        detail_width += 9
    width = min(canvas.box.width - 2, max(40, label_width + detail_width + 10))
    box = canvas.box.centred(width, top_rows + step * len(shown) + hint_rows + len(notes))
    if has_values:
        hint = items[menu.place_in_focus].detail
        canvas.centre(canvas.box.inset(1), box.bottom - len(notes) - 1, hint, "dim")
    for y, line in enumerate(notes, box.bottom - len(notes)):
        canvas.centre(canvas.box, y, line, "low")
    if menu.is_main:
        for y, line in enumerate(big_rows("DEALHOUSE", letters=True), box.y):
            canvas.centre(canvas.box, y, line, "gold")
        canvas.centre(canvas.box, box.y + 4, _("One case is yours. What is it worth?"), "dim")
    else:
        more = " " + _("(scroll for more)") if len(shown) < len(items) else ""
        canvas.centre(box, box.y, menu.title + more if items else menu.empty, "gold")
    for y, line in enumerate(about, box.y + 1):
        canvas.centre(canvas.box, y, line)
    for place, item in enumerate(shown):
        row = Box(box.x, box.y + top_rows + step * place, box.width, 1)
        lit = "focus-solid" if item.id == menu.focus else ""
        canvas.fill(row, lit)
        canvas.write(row.x, row.y, "▶" if lit else " ", lit)
        canvas.write(row.x + 2, row.y, key_name(item.key), lit or "key")
        canvas.write(row.x + 5, row.y, clipped(item.label, label_width), lit or "strong")
        detail = clipped(beside[item.id], row.width - label_width - 8)
        canvas.write(
            row.x + label_width + 7, row.y, detail, lit or ("gold" if has_values else "dim")
        )
        canvas.boxes[item.id] = row
        for from_end, tool in enumerate(reversed(menu.tools(item)), 1):
            canvas.boxes[tool.id] = cell = Box(row.right - 3 * from_end, row.y, 3, 1)
            canvas.write(cell.x, cell.y, f" {tool.label} ", lit or "key")
    widgets.draw_key_bar(canvas, menu.shortcuts(), _("↑↓ and Enter, a key, or a click"))

"""The parts that every screen is made of."""

from collections.abc import Sequence

from frontends.screens.any_game.game import GameScreen
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.screen import Button
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of, wrapped
from frontends.terminal.toolkit.timeline import draw_timeline

_LEAST_NEEDED_KEYS = (
    ("fingerprint",),
    ("taste",),
    ("advice",),
    ("terms",),
    ("sheet",),
    ("window",),
    ("slower", "faster"),
    ("earlier", "later"),
    ("quit",),
    ("back",),
)
"""The keys that leave a crowded key bar, in this order. The help page has them all."""


def draw_title_bar(canvas: Canvas, title: str, status: str = "") -> None:
    bar = canvas.box._replace(height=1)
    canvas.fill(bar, "bar")
    x = canvas.write(0, 0, " DEALHOUSE ", "brand") + 1
    canvas.write(x, 0, clipped(title, bar.width - x - width_of(status) - 3), "bar,strong")
    canvas.right(bar.inset(1), 0, status, "bar")


def draw_key_bar(canvas: Canvas, shortcuts: Sequence[Button], hint: str = "") -> None:
    y = canvas.box.height - 1
    canvas.fill(Box(0, y, canvas.box.width, 1), "bar")
    entries = [(b, key_name(b.key), f" {b.label}" if b.label else "") for b in shortcuts]
    for dropped in _LEAST_NEEDED_KEYS:
        tightest = sum(width_of(f"{key}{label} " if label else key) for _, key, label in entries)
        if tightest >= canvas.box.width:
            entries = [entry for entry in entries if entry[0].id not in dropped]
    needed = sum(width_of(key + label) + 1 for _, key, label in entries)
    gap = 2 if needed + len(entries) < canvas.box.width else 1
    x = 1
    for button, key, label in entries:
        end = canvas.write(canvas.write(x, y, key, "bar,key"), y, label, "bar")
        canvas.boxes[button.id] = Box(x, y, end - x, 1)
        x = end + (gap if label else gap - 1)
    if x + width_of(hint) < canvas.box.width:
        canvas.right(canvas.box.inset(1), y, hint, "bar,dim")


def draw_heading(canvas: Canvas, box: Box, title: str) -> Box:
    """Rules off the top of a panel, and returns the rest of it."""
    canvas.write(box.x, box.y, "─" * box.width, "rule")
    canvas.write(box.x + 1, box.y, clipped(f" {title} ", box.width - 2), "dim")
    return Box(box.x + 1, box.y + 1, box.width - 2, box.height - 1)


def draw_buttons(canvas: Canvas, box: Box, buttons: Sequence[Button], focus: str | None) -> None:
    """Centres buttons on as many of the box's rows as they need."""
    for y, row in enumerate(button_rows(buttons, box.width)[: box.height], box.y):
        x = box.x + (box.width - row_width(row)) // 2
        for button in row:
            text, style = f"  {_text(button)}  ", f"button-{button.tone}".rstrip("-")
            if button.id == focus:
                text, style = f" ▶{_text(button)}◀ ", "focus-solid"
            end = canvas.write(x, y, text, style)
            canvas.boxes[button.id] = Box(x, y, end - x, 1)
            x = end + 2


def button_rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if not rows or row_width([*rows[-1], button]) > width:
            rows.append([])
        rows[-1].append(button)
    return rows


def _text(button: Button) -> str:
    return f"{button.label} ({key_name(button.key)})" if button.key else button.label


def row_width(row: list[Button]) -> int:
    return sum(width_of(_text(button)) + 6 for button in row) - 2


def draw_log_book(canvas: Canvas, box: Box, screen: GameScreen) -> None:
    inside = draw_heading(canvas, box, screen.log_book_title)
    lines: list[tuple[str, str]] = []
    for sentence in screen.log_book():
        style = "dim" if lines or screen.log_scroll else ""
        lines[:0] = [(line, style) for line in wrapped(sentence, inside.width)]
        if len(lines) >= inside.height:
            break
    for y, (line, style) in enumerate(lines[-inside.height :], inside.y):
        canvas.write(inside.x, y, line, style)


def draw_prompt(
    canvas: Canvas, box: Box, screen: GameScreen, instruction: str, style: str = "gold"
) -> None:
    """Draws what to do next, or a replay's timeline, with any error on the row above."""
    if screen.notice:
        canvas.fill(box._replace(y=box.y - 1))
        canvas.centre(box, box.y - 1, screen.notice, "bad")
    if timeline := screen.timeline:
        draw_timeline(canvas, box, timeline)
    elif screen.dialog is None and screen.offers_numbers:
        canvas.centre(box, box.y, f"{instruction} ▸ {screen.typed + '_':<4}", style)
    elif screen.dialog is None:
        canvas.centre(box, box.y, instruction, style)

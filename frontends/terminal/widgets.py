"""The parts that every screen is made of."""

from collections.abc import Sequence

from frontends.scene.focus import Box
from frontends.scene.game_screen import GameScreen
from frontends.scene.keys import key_name
from frontends.scene.moment import Dialog
from frontends.scene.replay import TIMELINE, ReplayScreen
from frontends.scene.screen import Button, Screen
from frontends.terminal.big_type import big_rows, write_big
from frontends.terminal.canvas import Canvas, clipped, width_of, wrapped

_LEAST_NEEDED_KEYS = (("back",), ("advice",), ("slower", "faster"), ("earlier", "later"))
"""They leave the key bar in this order, until the rest fit. The help page has them all."""
_BUTTON_STYLES = {"deal": "button-yes", "no deal": "button-no"}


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
        if (
            sum(width_of(key + label) + bool(label) for _, key, label in entries)
            >= canvas.box.width
        ):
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


def draw_frame(canvas: Canvas, box: Box, title: str, style: str = "gold") -> None:
    canvas.fill(box, "dialog")
    canvas.write(box.x, box.y, f"╭{'─' * (box.width - 2)}╮", f"dialog,{style}")
    canvas.write(box.x, box.bottom - 1, f"╰{'─' * (box.width - 2)}╯", f"dialog,{style}")
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, "│", f"dialog,{style}")
        canvas.write(box.right - 1, y, "│", f"dialog,{style}")
    canvas.centre(box.inset(2), box.y, f" {title} ", f"dialog,{style}")


def draw_buttons(canvas: Canvas, box: Box, buttons: Sequence[Button], focus: str | None) -> None:
    """Centred, on as many of the box's rows as they need."""
    rows: list[list[tuple[Button, str]]] = [[]]
    for button in buttons:
        label = f"{button.label} ({button.key.upper()})" if button.key else button.label
        label = f"▶{label}◀" if button.id == focus else f" {label} "
        if rows[-1] and _row_width([*rows[-1], (button, label)]) > box.width:
            rows.append([])
        rows[-1].append((button, label))
    for y, row in enumerate(rows[: box.height], box.y):
        x = box.x + (box.width - _row_width(row)) // 2
        for button, label in row:
            style = "focus-solid" if button.id == focus else _BUTTON_STYLES.get(button.id, "button")
            end = canvas.write(x, y, f" {label} ", style)
            canvas.boxes[button.id] = Box(x, y, end - x, 1)
            x = end + 2


def _row_width(row: list[tuple[Button, str]]) -> int:
    return sum(width_of(label) + 4 for _, label in row) - 2


def draw_dialog(canvas: Canvas, area: Box, dialog: Dialog, screen: Screen) -> None:
    """As roomy as the area allows."""
    widest = max(
        [
            width_of(big_rows(dialog.figure)[0]),
            *map(width_of, dialog.lines),
            38,
            17 * len(screen.buttons()),
        ]
    )
    width = min(max(area.width, 36), widest + 8, canvas.box.width)
    lines = [line for text in dialog.lines for line in wrapped(text, width - 4)]
    button_rows = not isinstance(screen, ReplayScreen)
    tight = 2 + 3 + len(lines) + button_rows
    air = int(area.height >= tight + 3)
    figure_rows = 3 if area.height >= tight else 1
    box = area.centred(width, tight + air * (2 + button_rows) + figure_rows - 3)
    title = dialog.title.upper()
    draw_frame(canvas, box, f"★ {title} ★" if dialog.celebrate else title)
    inside, y = box.inset(2), box.y + 1 + air
    if figure_rows == 3:
        write_big(canvas, inside, y, dialog.figure, "dialog,gold")
    else:
        canvas.centre(inside, y, dialog.figure, "dialog,gold")
    for row, line in enumerate(lines, y + figure_rows):
        canvas.centre(inside, row, line, "dialog")
    draw_buttons(
        canvas, inside._replace(y=box.bottom - 2 - air, height=1), screen.buttons(), screen.focus
    )


def draw_alert(canvas: Canvas, message: str) -> None:
    width = min(canvas.box.width, 66)
    lines = wrapped(message, width - 6)
    box = canvas.box.centred(width, len(lines) + 6)
    draw_frame(canvas, box, "PLEASE NOTE", "bad")
    for y, line in enumerate(lines, box.y + 2):
        canvas.write(box.x + 3, y, line, "dialog")
    canvas.centre(box, box.bottom - 3, "Press any key", "dialog,dim")


def draw_log_book(canvas: Canvas, box: Box, screen: GameScreen) -> None:
    scrolled = f" (↓ {screen.log_scroll} more)" if screen.log_scroll else ""
    inside = draw_heading(canvas, box, f"Log book{scrolled}")
    lines: list[tuple[str, str]] = []
    for sentence in screen.log_book():
        style = "dim" if lines or screen.log_scroll else ""
        lines[:0] = [(line, style) for line in wrapped(sentence, inside.width)]
        if len(lines) >= inside.height:
            break
    for y, (line, style) in enumerate(lines[-inside.height :], inside.y):
        canvas.write(inside.x, y, line, style)


def draw_prompt(canvas: Canvas, box: Box, screen: GameScreen, instruction: str) -> None:
    """What to do next, or in a replay the timeline, with what was wrong on the row above."""
    if screen.notice:
        canvas.fill(box._replace(y=box.y - 1))
        canvas.centre(box, box.y - 1, screen.notice, "bad")
    if isinstance(screen, ReplayScreen):
        _draw_timeline(canvas, box, screen)
    elif screen.dialog is None and any(button.id.isdecimal() for button in screen.buttons()):
        canvas.centre(box, box.y, f"{instruction} ▸ {screen.typed + '_':<4}", "gold")
    elif screen.dialog is None or (screen.buttons() and screen.staging.is_grave(screen.view)):
        canvas.centre(box, box.y, instruction, "gold")


def _draw_timeline(canvas: Canvas, box: Box, screen: ReplayScreen) -> None:
    track = Box(box.x + 1, box.y, box.width - 27, 1)
    last = max(1, len(screen.playhead.frames) - 1)

    def column(index: int) -> int:
        return track.x + round(index / last * (track.width - 1))

    here = column(screen.playhead.index)
    canvas.write(track.x, box.y, "━" * (here - track.x), "gold")
    canvas.write(here, box.y, "─" * (track.right - here), "rule")
    if len(screen.chapters) <= track.width // 3:
        for _, start in screen.chapters[1:]:
            passed = column(start) < here
            canvas.write(column(start), box.y, "┿" if passed else "┼", "gold" if passed else "rule")
    canvas.write(here, box.y, "●", "strong")
    canvas.write(track.right + 2, box.y, screen.position, "dim")
    canvas.boxes[TIMELINE] = track

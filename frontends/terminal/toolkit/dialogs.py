"""Framed boxes that stand in front of a screen."""

from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.presenting.presentation import Dialog
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit.big_type import big_rows, write_big
from frontends.terminal.toolkit.canvas import Canvas, width_of, wrapped
from frontends.terminal.toolkit.widgets import button_rows, draw_buttons, row_width

_LEAST_WIDTH = 40
"""Room for two buttons, even where that covers some of the board."""


def draw_frame(
    canvas: Canvas, box: Box, title: str, style: str = "gold", *, filled: bool = True
) -> None:
    canvas.fill(box, "dialog" if filled else "")
    style = f"dialog,{style}" if filled else style
    canvas.write(box.x, box.y, f"╭{'─' * (box.width - 2)}╮", style)
    canvas.write(box.x, box.bottom - 1, f"╰{'─' * (box.width - 2)}╯", style)
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, "│", style)
        canvas.write(box.right - 1, y, "│", style)
    if title:
        canvas.centre(box.inset(2), box.y, f" {title} ", style)


def least_height(dialog: Dialog, screen: GameScreen, width: int) -> int:
    lines = sum(len(wrapped(text, width - 4)) for text in dialog.lines)
    return (
        2
        + len(_figure_lines(dialog, width))
        + lines
        + len(button_rows(screen.dialog_choices(), width - 4))
    )


def _figure_lines(dialog: Dialog, width: int) -> list[str]:
    """The lines of a dialog's large text. The right answers to a question can take several."""
    return [*wrapped(dialog.figure, width - 4)] or [""]


def draw_dialog(canvas: Canvas, area: Box, dialog: Dialog, screen: GameScreen) -> None:
    """Draws a dialog, with as much space inside it as the area allows."""
    choices, figure_width = screen.dialog_choices(), width_of(big_rows(dialog.figure)[0])
    widest = max(figure_width, 38, row_width(choices), *map(width_of, dialog.lines))
    width = min(max(area.width, _LEAST_WIDTH), widest + 8, canvas.box.width)
    lines = [line for text in dialog.lines for line in wrapped(text, width - 4)]
    rows = len(button_rows(choices, width - 4))
    figure, around = _figure_lines(dialog, width), 2 + len(lines) + rows
    tight = around + max(3, len(figure))
    air = 1 if area.height >= tight + 3 else 0
    is_big = area.height >= tight and len(figure) == 1
    figure_rows = 3 if is_big else len(figure)
    gaps = 3 if rows else 2
    box = area.centred(width, around + figure_rows + air * gaps)
    title = dialog.title.upper()
    draw_frame(canvas, box, f"★ {title} ★" if dialog.celebrate else title)
    inside, y = box.inset(2), box.y + 1 + air
    if is_big:
        write_big(canvas, inside, y, dialog.figure, "dialog,gold")
    else:
        for row, line in enumerate(figure, y):
            canvas.centre(inside, row, line, "dialog,gold")
    for row, line in enumerate(lines, y + figure_rows):
        canvas.centre(inside, row, line, "dialog")
    if screen.buttons():
        below = inside._replace(y=box.bottom - 1 - rows - air, height=rows)
        draw_buttons(canvas, below, choices, screen.focus)


def draw_alert(canvas: Canvas, message: str, *, is_error: bool) -> None:
    width = min(canvas.box.width, 66)
    lines = wrapped(message, width - 6)
    box = canvas.box.centred(width, len(lines) + 6)
    draw_frame(canvas, box, _("Please note").upper(), "bad" if is_error else "focus")
    for y, line in enumerate(lines, box.y + 2):
        canvas.write(box.x + 3, y, line, "dialog")
    canvas.centre(box, box.bottom - 3, _("Press any key"), "dialog,dim")

"""Briefcases, and the prizes on the board."""

from frontends.screens.briefcases.picture import BoardPrize, Case, Picture
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit.big_type import write_big
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of, wrapped


def draw_closed_case(canvas: Canvas, box: Box, case: Case, lit: bool) -> None:
    edge = "focus" if lit else "own" if case.own else "silver"
    solid, body = f"{edge}-solid", box._replace(height=1)
    if box.height >= 3:
        body = Box(box.x, box.y + 1, box.width, box.height - 2)
        grip = "█▀▀█" if box.width % 2 == 0 else "█▀▀▀█"
        canvas.write(box.x, box.y, grip.center(box.width, "▄"), edge)
        canvas.write(box.x, box.bottom - 1, "▀" * box.width, edge)
    canvas.fill(body, solid)
    middle = body.y + body.height // 2
    if body.height >= 3:
        write_big(canvas, body, body.y, case.label, solid)
    else:
        canvas.centre(body, middle, f"{case.label:>2}", solid)
    if lit or (case.own and box.width > 4):
        canvas.write(body.x, middle, "▶" if lit else "★", solid)
        canvas.write(body.right - 1, middle, "◀" if lit else "★", solid)


def draw_open_case(
    canvas: Canvas, box: Box, case: Case, prize: BoardPrize, picture: Picture
) -> None:
    is_latest = picture.just_opened is not None and picture.just_opened.case == case.number
    style = "gold" if case.own else "strong" if is_latest else "high" if prize.high else "low"
    number = f"★{case.label}★" if case.own else f"{case.label:>2}"
    name = prize.name if width_of(prize.name) <= box.width else prize.short
    y = box.y + max(0, box.height - 2) // 2
    if box.height == 1:
        canvas.centre(box, y, number if case.own else "·", "rule")
        return
    canvas.centre(box, y, number, "gold" if case.own else "dim")
    canvas.centre(
        box._replace(width=box.width + 1) if width_of(name) > box.width else box, y + 1, name, style
    )


def draw_board_prize(canvas: Canvas, box: Box, prize: BoardPrize) -> None:
    lines = wrapped(prize.name, box.width)
    is_broken = " ".join(lines).split() != prize.name.split()
    if is_broken or len(lines) > box.height or (len(lines) > 1 and prize.short not in prize.name):
        lines = [_shortened(prize.short, box.width - width_of(prize.value)) + prize.value]
    style = "prize-gone" if prize.gone else "prize-high" if prize.high else "prize-low"
    if not prize.gone:
        canvas.fill(box, style)
    inside = box.inset(1) if max(map(width_of, lines), default=0) <= box.width - 2 else box
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        canvas.right(inside, y, line, style)


def _shortened(text: str, width: int) -> str:
    """Shortens a label in the middle, as labels often begin alike."""
    if width_of(text) <= width or width < 14:
        return clipped(text, width)
    end = clipped(text[::-1], width * 2 // 5 + 1)[-2::-1]
    return clipped(text, width - width_of(end)) + end

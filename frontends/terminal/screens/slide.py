"""Draws a question or its answer. Formulas are written as text, and a picture is only named."""

from engine.quiz.formulas import readable
from engine.words.translation import _
from frontends.scene.toolkit.box import Box
from frontends.scene.toolkit.slide import Slide, SlideScreen
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, wrapped

_HEADING_STYLES = {"yes": "good", "no": "bad"}


def paint_slide(canvas: Canvas, screen: SlideScreen) -> None:
    widgets.draw_title_bar(canvas, screen.title, screen.status)
    slide, width = screen.slide, min(canvas.box.width - 4, 90)
    box = canvas.box.centred(width, canvas.box.height - 3)._replace(y=2)
    lines = _lines(slide, width)
    if len(lines) + 3 > box.height:
        lines = [line for line in lines if line[0]]
    top = box.y + max(0, box.height - len(lines) - 3) // 3
    canvas.centre(box, top, slide.heading, _HEADING_STYLES.get(slide.tone, "gold"))
    canvas.centre(box, top + 1, screen.progress, "focus")
    for y, (text, style, item) in enumerate(lines[: box.bottom - top - 2], top + 2):
        canvas.write(box.x, y, text, style)
        if item is not None:
            canvas.boxes.setdefault(str(item), Box(box.x, y, width, 1))
    widgets.draw_key_bar(canvas, screen.shortcuts())


def _lines(slide: Slide, width: int) -> list[tuple[str, str, int | None]]:
    """Each with its style, and the place of the item that it belongs to."""
    blank: tuple[str, str, int | None] = "", "", None
    lines = [blank, *((line, "strong", None) for line in wrapped(readable(slide.text), width))]
    if slide.picture:
        lines.append((_("This question has a picture, which the window shows."), "dim", None))
    lines.append(blank)
    for place, item in enumerate(slide.items):
        is_right = item in slide.right_items
        style = "good" if is_right else "dim" if slide.right_items else ""
        for number, line in enumerate(wrapped(readable(item), width - 4)):
            sign = "✓" if is_right and not number else " "
            lines.append((f"  {sign} {line}", style, place))
    notes = wrapped(readable(slide.note), width)
    return [*lines, blank, *((line, "remark", None) for line in notes)]

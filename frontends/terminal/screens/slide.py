"""Draws a question or its answer. Formulas are written as text, and a picture is only named."""

from typing import NamedTuple

from engine.quiz.formulas import readable
from engine.words.translation import _
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.slide import SlideScreen
from frontends.screens.toolkit.text_box import TextBox
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, width_of, wrapped
from frontends.terminal.toolkit.dialogs import draw_frame

_HEADING_STYLES = {"yes": "good", "no": "bad"}
_FIELD_HEIGHT = 3


class _Line(NamedTuple):
    text: str = ""
    style: str = ""
    item: int | None = None
    """The place of the item that it belongs to."""


def paint_slide(canvas: Canvas, screen: SlideScreen) -> None:
    widgets.draw_title_bar(canvas, screen.title, screen.status)
    slide, width = screen.slide, min(canvas.box.width - 4, 90)
    box = canvas.box.centred(width, canvas.box.height - 3)._replace(y=2)
    lines, actions = _lines(screen, width), screen.actions()
    room = box.height - 2 - (_FIELD_HEIGHT if screen.box else 0)
    if len(lines) >= room:
        lines = [line for line in lines if line.text]
    spare = room - len(lines)
    # A person who answers here finds each question in the same place.
    top = box.y + (min(max(0, spare - 2), box.height // 8) if actions else max(0, spare - 1) // 3)
    canvas.centre(box, top, slide.heading, _HEADING_STYLES.get(slide.tone, "gold"))
    canvas.centre(box, top + 1, screen.progress, "focus")
    screen.top, y = min(screen.top, max(0, -spare)), top + 2
    for text, style, item in lines[screen.top :][:room]:
        canvas.write(box.x, y, text, style)
        if item is not None:
            first = canvas.boxes.get(str(item), Box(box.x, y, width, 1))
            canvas.boxes[str(item)] = first._replace(height=y + 1 - first.y)
        y += 1
    if screen.box:
        _draw_field(canvas, Box(box.x, y, width, _FIELD_HEIGHT), screen.box)
        y += _FIELD_HEIGHT
    hint = _("PgUp and PgDn to scroll") if spare < 0 and actions else ""
    if y + 1 < box.bottom:
        widgets.draw_buttons(canvas, Box(box.x, y + 1, width, 1), actions, None)
    drawn = {one.id for one in actions} & canvas.boxes.keys()
    keys = [one for one in screen.shortcuts() if one.id not in drawn]
    widgets.draw_key_bar(canvas, keys, hint)


def _lines(screen: SlideScreen, width: int) -> list[_Line]:
    slide = screen.slide
    lines = [_Line(), *(_Line(line, "strong") for line in wrapped(readable(slide.text), width))]
    if slide.picture:
        lines.append(_Line(_("This question has a picture, which the window shows."), "dim"))
    lines.append(_Line())
    for place, item in enumerate(slide.items):
        sign, style = _look_of(screen, place)
        for number, line in enumerate(wrapped(readable(item), width - len(sign) - 3)):
            lines.append(_Line(f"  {' ' * len(sign) if number else sign} {line}", style, place))
    if notes := wrapped(readable(slide.note), width):
        lines += _Line(), *(_Line(line, "remark") for line in notes)
    return lines


def _look_of(screen: SlideScreen, place: int) -> tuple[str, str]:
    """The sign before an item, and its style."""
    slide, is_chosen, has_focus = screen.slide, place in screen.chosen, screen.focus == str(place)
    if slide.items[place] in slide.right_items:
        return "✓", "good"
    if slide.right_items:
        return ("×", "bad") if is_chosen else (" ", "dim")
    sign = "▶" if has_focus else " "
    if screen.has_tick_boxes:
        sign += " [x]" if is_chosen else " [ ]"
    return sign, "focus" if has_focus else "gold" if is_chosen else ""


def _draw_field(canvas: Canvas, frame: Box, box: TextBox) -> None:
    (line,), _row, column = box.layout(frame.width - 5, 1, width_of)
    draw_frame(canvas, frame, _("Your answer"), "focus", filled=False)
    canvas.write(frame.x + 2, frame.y + 1, line, "strong")
    x = frame.x + 2 + width_of(line[:column])
    canvas.write(x, frame.y + 1, line[column : column + 1] or " ", "focus-solid")

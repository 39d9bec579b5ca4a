"""The parts that every screen is made of."""

from collections.abc import Sequence

from pygame import Rect

from frontends.screens.any_game.game import GameScreen
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.screen import Button
from frontends.window.toolkit import art, typeface
from frontends.window.toolkit.palette import (
    CYAN,
    DUSK,
    GOLD,
    GREEN,
    MIST,
    NIGHT,
    RED,
    SLATE,
    WHITE,
    Colour,
    mix,
)
from frontends.window.toolkit.pen import Pen

_BUTTON_COLOURS = {"yes": GREEN, "no": RED}


def page_of(pen: Pen) -> Rect:
    """What is left between the two bars."""
    return Rect(0, pen(48), pen.area.w, pen.area.h - pen(48 + 40)).inflate(-pen(28), -pen(20))


def draw_title_bar(pen: Pen, title: str, status: str = "") -> None:
    bar = Rect(0, 0, pen.area.w, pen(48))
    pen.surface.fill(NIGHT, bar)
    pen.surface.fill(mix(GOLD, NIGHT, 0.55), (0, bar.bottom - pen(1), bar.w, pen(1)))
    inside = bar.inflate(-pen(32), 0)
    side = inside.w * 27 // 100
    pen.text("D E A L H O U S E", inside, 16, GOLD, bold=True, align="left")
    pen.text(title, inside.inflate(-2 * side, -pen(8)), 24, bold=True)
    pen.text(
        status,
        Rect(inside.right - side, 0, side, bar.h).inflate(0, -pen(8)),
        19,
        MIST,
        align="right",
    )


def draw_banner(pen: Pen, text: str) -> None:
    """Draws a banner over the middle of the title bar, or over all of it if the text is long."""
    width = max(pen.area.w * 46 // 100, pen.width_of(text, 24, bold=True) + pen(40))
    banner = Rect(0, pen(4), min(width, pen.area.w - pen(8)), pen(40))
    banner.centerx = pen.area.centerx
    pen.plate(banner, GOLD, radius=10)
    pen.text(text, banner.inflate(-pen(16), -pen(4)), 24, NIGHT, bold=True)


def draw_key_bar(pen: Pen, shortcuts: Sequence[Button], footnote: str = "") -> None:
    bar = Rect(0, pen.area.h - pen(40), pen.area.w, pen(40))
    pen.surface.fill(NIGHT, bar)
    size = next((size for size in (16, 15, 14, 13) if _keys_fit(pen, shortcuts, size)), 12)
    x = pen(14)
    for button in shortcuts:
        cap_width, label_width, gap = _widths_of_key(pen, button, size)
        cap = Rect(x, bar.y + pen(8), cap_width, pen(24))
        hovered = pen.clickable(button.id, Rect(x, bar.y, cap.w + label_width, bar.h))
        pen.plate(cap, mix(SLATE, WHITE, 0.25) if hovered else SLATE, radius=5)
        pen.text(key_name(button.key), cap, size - 2, bold=True)
        label = Rect(cap.right, cap.y, label_width, cap.h)
        pen.text(button.label, label, size, WHITE if hovered else MIST, align="right")
        x = label.right + gap
    pen.text(footnote, Rect(x, bar.y, bar.w - x - pen(14), bar.h), 16, MIST)


def _keys_fit(pen: Pen, shortcuts: Sequence[Button], size: int) -> bool:
    return sum(sum(_widths_of_key(pen, one, size)) for one in shortcuts) <= pen.area.w - pen(14)


def _widths_of_key(pen: Pen, button: Button, size: int) -> tuple[int, int, int]:
    """The widths of its cap, its label, and the gap that follows."""
    cap = max(pen(size + 8), pen.width_of(key_name(button.key), size - 2, bold=True) + pen(12))
    if not button.label:
        return cap, 0, pen(3)
    return cap, pen.width_of(button.label, size) + pen(6), pen(2 * size - 18)


def take_row_for_footnote(pen: Pen, footnote: str) -> None:
    """Draws it along the bottom, and leaves the pen only the area above it."""
    pen.area.h -= pen(30)
    row = Rect(0, pen.area.bottom, pen.area.w, pen(30))
    pen.surface.fill(NIGHT, row)
    pen.text(footnote, row.inflate(-pen(28), 0), 20, MIST)


def draw_buttons(
    pen: Pen, row: Rect, buttons: Sequence[Button], focus: str | None, size: float = 26
) -> None:
    gap = pen(16)
    width = min(pen(230), (row.w + gap) // max(1, len(buttons)) - gap)
    for place, button in enumerate(buttons):
        x = row.centerx + (2 * place - len(buttons)) * (width + gap) // 2 + gap // 2
        draw_button(pen, Rect(x, row.y, width, row.h), button, button.id == focus, size)


def draw_button(pen: Pen, rect: Rect, button: Button, focused: bool, size: float) -> None:
    colour = _BUTTON_COLOURS.get(button.tone, SLATE)
    if pen.clickable(button.id, rect):
        colour = mix(colour, WHITE, 0.15)
    if focused:
        pen.plate(rect.inflate(pen(12), pen(12)), NIGHT, CYAN, radius=16, line=3, shine=0)
    pen.plate(rect, colour, mix(colour, WHITE, 0.35))
    label = rect.inflate(-pen(16), -pen(4))
    if button.key:
        name = key_name(button.key)
        width = max(pen(20), pen.width_of(name, 13, bold=True) + pen(8))
        cap = Rect(rect.right - pen(10) - width, rect.centery - pen(10), width, pen(20))
        pen.plate(cap, mix(colour, NIGHT, 0.45), radius=4, shine=0)
        pen.text(name, cap, 13, MIST, bold=True)
        label.w -= width + pen(2)
    pen.text(button.label, label, size, bold=True)


def draw_numbered_case(pen: Pen, rect: Rect, label: str, metal: Colour) -> None:
    pen.surface.blit(art.closed_case(rect.w, metal), rect)
    plate = art.part(art.case_body(rect), 0.26, 0.22, 0.48, 0.58)
    pen.text(label, plate, 34 * rect.w / pen(100), bold=True)


def draw_heading(pen: Pen, rect: Rect, title: str) -> Rect:
    """A panel with a title. Returns the rest of it."""
    pen.panel(rect)
    inside = rect.inflate(-pen(24), -pen(14))
    pen.text(
        title.upper(), Rect(inside.topleft, (inside.w, pen(20))), 13, GOLD, bold=True, align="left"
    )
    return Rect(inside.x, inside.y + pen(22), inside.w, inside.h - pen(22))


def draw_log_book(pen: Pen, rect: Rect, screen: GameScreen) -> None:
    inside, height = draw_heading(pen, rect, screen.log_book_title), pen(20)
    room = max(1, inside.h // height)
    lines: list[tuple[str, Colour]] = []
    for sentence in screen.log_book():
        colour = DUSK if lines or screen.log_scroll else WHITE
        wrapped = typeface.wrapped(sentence, pen(16), inside.w)
        if lines and len(lines) + len(wrapped) > room:
            break
        lines[:0] = [(line, colour) for line in wrapped]
    for number, (line, colour) in enumerate(lines[:room]):
        pen.text(
            line,
            Rect(inside.x, inside.y + number * height, inside.w, height),
            16,
            colour,
            align="left",
        )

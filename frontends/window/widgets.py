"""The parts that every screen is made of."""

from collections.abc import Sequence

from pygame import Rect

from frontends.scene.game_screen import GameScreen
from frontends.scene.keys import key_name
from frontends.scene.pages import Section
from frontends.scene.replay import TIMELINE, ReplayScreen
from frontends.scene.screen import Button
from frontends.window import typeface
from frontends.window.pen import Pen
from frontends.window.shapes import (
    BAD,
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

_BUTTON_COLOURS = {"deal": GREEN, "no deal": RED}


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


def draw_key_bar(pen: Pen, shortcuts: Sequence[Button], footnote: str = "") -> None:
    bar = Rect(0, pen.area.h - pen(40), pen.area.w, pen(40))
    pen.surface.fill(NIGHT, bar)
    x = pen(14)
    for button in shortcuts:
        name = key_name(button.key)
        cap = Rect(
            x, bar.y + pen(8), max(pen(24), pen.width_of(name, 14, bold=True) + pen(12)), pen(24)
        )
        label_width = pen.width_of(button.label, 16) + pen(6) if button.label else 0
        hovered = pen.clickable(button.id, Rect(x, bar.y, cap.w + label_width, bar.h))
        pen.plate(cap, mix(SLATE, WHITE, 0.25 * hovered), radius=5)
        pen.text(name, cap, 14, bold=True)
        pen.text(
            button.label,
            Rect(cap.right, cap.y, label_width, cap.h),
            16,
            WHITE if hovered else MIST,
            align="right",
        )
        x = cap.right + label_width + pen(14 if button.label else 3)
    pen.text(footnote, Rect(x, bar.y, bar.w - x - pen(14), bar.h), 16, MIST)


def draw_buttons(
    pen: Pen, row: Rect, buttons: Sequence[Button], focus: str | None, size: float = 26
) -> None:
    gap = pen(16)
    width = min(pen(230), (row.w + gap) // max(1, len(buttons)) - gap)
    for place, button in enumerate(buttons):
        x = row.centerx + (2 * place - len(buttons)) * (width + gap) // 2 + gap // 2
        draw_button(pen, Rect(x, row.y, width, row.h), button, button.id == focus, size)


def draw_button(pen: Pen, rect: Rect, button: Button, focused: bool, size: float) -> None:
    colour = mix(
        _BUTTON_COLOURS.get(button.id, SLATE), WHITE, 0.15 * pen.clickable(button.id, rect)
    )
    if focused:
        pen.plate(rect.inflate(pen(12), pen(12)), NIGHT, CYAN, radius=16, line=3, shine=0)
    pen.plate(rect, colour, mix(colour, WHITE, 0.35))
    label = rect.inflate(-pen(16), -pen(4))
    if button.key:
        cap = Rect(rect.right - pen(30), rect.centery - pen(10), pen(20), pen(20))
        pen.plate(cap, mix(colour, NIGHT, 0.45), radius=4, shine=0)
        pen.text(key_name(button.key), cap, 13, MIST, bold=True)
        label.w -= pen(22)
    pen.text(button.label, label, size, bold=True)


def draw_heading(pen: Pen, rect: Rect, title: str) -> Rect:
    """A panel with a title. Returns the rest of it."""
    pen.panel(rect)
    inside = rect.inflate(-pen(24), -pen(14))
    pen.text(
        title.upper(), Rect(inside.topleft, (inside.w, pen(20))), 13, GOLD, bold=True, align="left"
    )
    return Rect(inside.x, inside.y + pen(22), inside.w, inside.h - pen(22))


def draw_log_book(pen: Pen, rect: Rect, screen: GameScreen) -> None:
    scrolled = f" (↓ {screen.log_scroll} more)" if screen.log_scroll else ""
    inside, height = draw_heading(pen, rect, f"Log book{scrolled}"), pen(20)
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


def section_lines(
    pen: Pen, section: Section, width: int, size: float
) -> list[tuple[str, int, str]]:
    """Each line's term, the indent of its text, and the text."""
    column = max(
        (pen.width_of(term, size, bold=True) + pen(18) for term, _ in section.rows), default=0
    )
    return [
        ("" if place else term, column * bool(term), line)
        for term, text in section.rows
        for place, line in enumerate(typeface.wrapped(text, pen(size), width - column * bool(term)))
    ]


def draw_line(pen: Pen, row: Rect, line: tuple[str, int, str], size: float) -> None:
    term, indent, text = line
    pen.text(term, row, size, bold=True, align="left")
    pen.text(
        text,
        Rect(row.x + indent, row.y, row.w - indent, row.h),
        size,
        MIST if indent else WHITE,
        align="left",
    )


def draw_section(pen: Pen, rect: Rect, section: Section) -> None:
    """In the largest type at which it all fits."""
    inside = draw_heading(pen, rect, section.heading)
    for size in (19, 17, 16, 15, 14, 13, 12, 11):
        lines, height = section_lines(pen, section, inside.w, size), pen(1.22 * size)
        if len(lines) * height <= inside.h:
            break
    for number, line in enumerate(lines):
        draw_line(pen, Rect(inside.x, inside.y + number * height, inside.w, height), line, size)


def draw_alert(pen: Pen, message: str) -> None:
    box = Rect(0, 0, pen(640), pen(250))
    box.center = pen.area.center
    pen.panel(box, BAD, radius=18, line=3)
    pen.text(message, box.inflate(-pen(60), -pen(90)).move(0, -pen(16)), 22)
    pen.text("Click, or press any key", Rect(box.x, box.bottom - pen(48), box.w, pen(30)), 16, DUSK)


def take_timeline(pen: Pen, page: Rect, screen: GameScreen) -> Rect:
    """In a replay, draws the timeline along the foot of the page. Returns what is left."""
    if not isinstance(screen, ReplayScreen):
        return page
    row = Rect(page.x, page.bottom - pen(34), page.w, pen(34))
    track = Rect(row.x + pen(12), row.y, row.w - pen(220), row.h)
    pen.clickable(TIMELINE, track)
    last = max(1, len(screen.playhead.frames) - 1)
    here, y = track.x + track.w * screen.playhead.index // last, row.y + pen(12)
    pen.surface.fill(SLATE, (track.x, y - pen(2), track.w, pen(4)))
    pen.surface.fill(GOLD, (track.x, y - pen(2), here - track.x, pen(4)))
    chapters, free_from = screen.chapters[1:], 0
    for name, start in chapters[:: 1 + len(chapters) // 40]:
        x, label = track.x + track.w * start // last, name.rpartition(" ")[2]
        pen.dot((x, y), 9, GOLD if x <= here else DUSK)
        if x - pen.width_of(label, 13) // 2 > free_from:
            free_from = pen.text(
                label, Rect(x - pen(30), y + pen(8), pen(60), pen(16)), 13, MIST
            ).right + pen(4)
    pen.dot((here, y), 20, WHITE)
    pen.text(
        screen.position,
        Rect(track.right + pen(20), row.y, pen(188), pen(24)),
        16,
        MIST,
        align="right",
    )
    return Rect(page.x, page.y, page.w, page.h - pen(42))

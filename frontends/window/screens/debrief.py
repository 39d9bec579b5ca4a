"""Draws a slide of the debrief: its finding in large type, over a table of bars."""

from collections.abc import Sequence

from pygame import Rect

from frontends.screens.toolkit.report import Bar
from frontends.show.room_screens.debrief import DebriefRow, DebriefScreen
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.charts import COLOURS
from frontends.window.toolkit.palette import GOLD, MIST, PANEL, SLATE, WHITE, mix
from frontends.window.toolkit.pen import Pen

_LARGEST_TYPE, _LEAST_TYPE = 36, 12
_GAP, _LEGEND, _TALLEST_ROW, _NOTE_LINE = 20, 38, 150, 25
_LEAST_FOR_BARS = 0.38
"""The least share of the table's width for the bars. The type shrinks to leave them that much."""


def paint_debrief(pen: Pen, screen: DebriefScreen) -> None:
    slide, page = screen.slide, widgets.page_of(pen)
    page.inflate_ip(min(-pen(16), pen(1240) - page.w), 0)
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, screen.status)
    widgets.draw_key_bar(pen, screen.shortcuts())
    heading = Rect(page.topleft, (page.w, pen(54)))
    finding = Rect(heading.bottomleft, (page.w, pen(76)))
    if (width := pen.width_of(slide.finding, 31, bold=True)) > page.w:  # two lines of like length
        finding.inflate_ip(min(0, width // 2 + pen(120) - page.w), 0)
    pen.text(slide.heading, heading, 44, GOLD, bold=True)
    pen.text(slide.finding, finding if slide.rows else page, 31, bold=True)
    notes_top = _draw_notes(pen, page, slide.notes)
    if slide.rows:
        top = finding.bottom + pen(6)
        _draw_table(pen, Rect(page.x, top, page.w, notes_top - pen(8) - top), slide.rows)


def _draw_notes(pen: Pen, page: Rect, notes: Sequence[str]) -> int:
    """Draws the notes from the foot of the page upwards, and returns where they begin."""
    top = page.bottom
    for note in reversed(notes):
        height = pen(_NOTE_LINE) * (1 if pen.width_of(note, 18) <= page.w else 2)
        top -= height
        pen.text(note, Rect(page.x, top, page.w, height), 20, MIST)
    return top


def _draw_table(pen: Pen, area: Rect, rows: Sequence[DebriefRow]) -> None:
    """Draws each row's label, its note and its bars."""
    step = min(pen(_TALLEST_ROW), (area.h - pen(_LEGEND + 20)) // len(rows))
    panel = area.inflate(0, pen(_LEGEND + 20) + step * len(rows) - area.h)
    pen.panel(panel, radius=16)
    inside, gap = panel.inflate(-pen(44), -pen(20)), pen(_GAP)
    size = _type_size(pen, rows, inside.w, step)
    labels, notes = _text_widths(pen, rows, size)
    bars_left = inside.x + labels + notes
    width = (inside.right + gap - bars_left) // max(1, len(rows[0].bars))
    for column, bar in enumerate(rows[0].bars):
        is_one_colour = all(row.bars[column].role == bar.role for row in rows)
        room = Rect(bars_left + column * width, inside.y, width - gap, pen(_LEGEND))
        colour = COLOURS[bar.role] if is_one_colour else MIST
        pen.text(bar.label, room, min(size, 26), colour, bold=True, align="left")
    for number, row in enumerate(rows):
        top = inside.y + pen(_LEGEND) + number * step
        pen.text(row.label, Rect(inside.x, top, labels - gap, step), size, bold=True, align="left")
        if row.note:
            room = Rect(inside.x + labels, top, notes - gap, step)
            pen.text(row.note, room, _note_size(size), MIST, align="left")
        for column, bar in enumerate(row.bars):
            cell = Rect(bars_left + column * width, top, width - gap, step)
            _draw_bar(pen, cell.inflate(0, -step // 5), bar, size)


def _type_size(pen: Pen, rows: Sequence[DebriefRow], width: int, step: int) -> int:
    """The largest size at which every label, note and figure fits on one line."""
    for size in range(_LARGEST_TYPE, _LEAST_TYPE, -1):
        figures = (pen.width_of(bar.figure, size, bold=True) for row in rows for bar in row.bars)
        bars = len(rows[0].bars) * (max(figures, default=0) + pen(26 + _GAP)) - pen(_GAP)
        needed = sum(_text_widths(pen, rows, size)) + max(bars, _LEAST_FOR_BARS * width)
        if needed <= width and pen(size) <= 0.66 * step:
            return size
    return _LEAST_TYPE


def _text_widths(pen: Pen, rows: Sequence[DebriefRow], size: int) -> tuple[int, int]:
    """The widths of the labels and of the notes, each with the gap after it."""
    labels = max(pen.width_of(row.label, size, bold=True) for row in rows)
    notes = max(pen.width_of(row.note, _note_size(size)) for row in rows)
    most, gap = pen.area.w // 2, pen(_GAP + 2)
    return min(labels, most) + gap, min(notes, most) + gap if notes else 0


def _note_size(size: int) -> float:
    return 0.88 * size


def _draw_bar(pen: Pen, track: Rect, bar: Bar, size: int) -> None:
    """Draws a bar that is dark enough for its figure to lie over it, with a bright foot."""
    foot = track.h // 7
    pen.plate(track, mix(PANEL, SLATE, 0.3), radius=3, shine=0)
    if bar.length > 0:
        filled = Rect(track.topleft, (max(pen(6), round(bar.length * track.w)), track.h))
        colour = COLOURS[bar.role]
        pen.plate(filled, mix(PANEL, colour, 0.38), radius=3, shine=0)
        pen.plate(Rect(filled.x, filled.bottom - foot, filled.w, foot), colour, radius=2, shine=0)
    words = Rect(track.x + pen(12), track.y, track.w - pen(24), track.h - foot // 2)
    pen.text(bar.figure, words, size, WHITE, bold=True, align="left")

"""Where the parts of Deal or No Deal go, for any edition in any size of window."""

from math import ceil
from typing import NamedTuple

from pygame import Rect

from frontends.window.toolkit.art import CASE_SHAPE
from frontends.window.toolkit.pen import Pen

_GAP = 0.16
"""The gap between cases, as a share of a case's width."""


class Layout(NamedTuple):
    board: list[Rect]
    banner: Rect
    floor: Rect
    cases: list[Rect]
    shelves: list[Rect]
    panels: Rect
    """The strip that holds the offers, the podium and the log book."""
    offers: Rect
    podium: Rect
    log_book: Rect


_latest: dict[object, Layout] = {}


def lay_out(pen: Pen, page: Rect, cases: int, *, has_labels: bool) -> Layout:
    key = pen.area.size, tuple(page), cases, has_labels
    if key not in _latest:
        _latest.clear()
        _latest[key] = _lay_out(pen, page, cases, has_labels)
    return _latest[key]


def _lay_out(pen: Pen, page: Rect, cases: int, has_labels: bool) -> Layout:
    side = min(page.w * (23 if has_labels else 16) // 100, pen(300))
    middle = page.inflate(-2 * (side + pen(16)), 0)
    middle = middle.inflate(min(0, pen(1100) - middle.w), 0)
    banner = Rect(middle.topleft, (middle.w, pen(70)))
    panels = Rect(middle.x, middle.bottom - pen(164), middle.w, pen(164))
    floor = Rect(middle.x, banner.bottom + pen(4), middle.w, panels.y - banner.bottom - pen(12))
    podium = panels.inflate(min(pen(170), panels.w // 4) - panels.w, 0)
    panel = podium.x - panels.x - pen(6)
    boxes, shelves = _tiers(floor, cases, pen(170))
    return Layout(
        board=_board(pen, page, side, cases),
        banner=banner,
        floor=floor,
        cases=boxes,
        shelves=shelves,
        panels=panels,
        offers=Rect(panels.x, panels.y, panel, panels.h),
        podium=podium,
        log_book=Rect(panels.right - panel, panels.y, panel, panels.h),
    )


def making_room(pen: Pen, layout: Layout) -> tuple[Layout, Rect]:
    """The layout with the cases small, and the space that this frees."""
    floor = layout.floor
    top = Rect(floor.topleft, (floor.w, floor.h * 3 // 10))
    boxes, shelves = _tiers(top, len(layout.cases), pen(80))
    freed = Rect(floor.x, top.bottom + pen(4), floor.w, floor.h - top.h - pen(8))
    return layout._replace(cases=boxes, shelves=shelves), freed


def _board(pen: Pen, page: Rect, width: int, cases: int) -> list[Rect]:
    """Places the low prizes on the left and the high ones on the right, each rising downwards."""
    low = (cases + 1) // 2
    step = min(page.h / low, pen(76))
    top, height = page.centery - step * low / 2, round(step * 0.85)
    return [
        Rect(
            page.x if prize < low else page.right - width,
            round(top + (prize % low + 0.075) * step),
            width,
            height,
        )
        for prize in range(cases)
    ]


def _tiers(floor: Rect, cases: int, largest: int) -> tuple[list[Rect], list[Rect]]:
    def case_width(rows: int) -> float:
        return min(
            floor.w / ceil(cases / rows) / (1 + _GAP), floor.h / rows / (CASE_SHAPE + _GAP), largest
        )

    rows = max(range(1, 9), key=case_width)
    width = int(case_width(rows))
    height = round(width * CASE_SHAPE)
    step_x = min(floor.w / ceil(cases / rows), width * 1.4)
    step_y = min(floor.h / rows, height * 1.4)
    boxes, shelves = [], []
    for row in range(rows):
        count = (cases + row) // rows  # the longer rows are in front, as on a stair
        top = round(floor.centery + (row - rows / 2) * step_y + (step_y - height) / 4)
        lefts = [
            round(floor.centerx + (place - (count - 1) / 2) * step_x - width / 2)
            for place in range(count)
        ]
        boxes += [Rect(left, top, width, height) for left in lefts]
        shelf = Rect(lefts[0], top + height, lefts[-1] + width - lefts[0], max(2, width // 14))
        shelves.append(shelf.inflate(round(width * _GAP), 0))
    return boxes, shelves

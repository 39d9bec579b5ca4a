"""Where the parts of Deal or No Deal go, for any edition on any size of terminal."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from frontends.screens.toolkit.box import Box

_CASE_SIZES = ((13, 5), (11, 5), (10, 4), (8, 3), (6, 3), (6, 2), (4, 2), (4, 1))
_WIDEST = 170
_NARROWEST_PRIZE = 7
_NARROWEST_FLOOR = 36
"""Room for a dialog that leaves the board in sight."""


class Layout(NamedTuple):
    cases: tuple[Box, ...]
    board: tuple[Box, ...]
    floor: Box
    """The space between the two sides of the board."""
    headline: Box
    prompt: Box
    panels: Box


@lru_cache(maxsize=8)
def lay_out(width: int, height: int, cases: int, longest_prize: int) -> Layout | None:
    """The arrangement that shows most of each prize, and then the largest cases."""
    page = Box(0, 0, width, height).centred(min(width - 2, _WIDEST), height)
    wanted = min(longest_prize, 48) + 2
    options = [
        (min(layout.board[0].width, wanted), -columns, layout.cases[0].height, layout)
        for columns in (1, 2)
        for layout in _arrangements(page, cases, columns, wanted)
    ]
    return max(options, key=lambda option: option[:3])[3] if options else None


def _arrangements(page: Box, cases: int, columns: int, wanted: int) -> Iterator[Layout]:
    rows = ceil(cases / (2 * columns))
    air = 1 if page.height >= 32 else 0
    chrome = 5 + 3 * air  # two bars, the headline, the prompt and the space around them
    panel_rows = min(max(6, page.height // 5 + 1), 12, page.height - chrome - rows)
    if panel_rows < 3:
        return
    area = Box(page.x, 2, page.width, page.height - chrome - panel_rows)
    for size in _CASE_SIZES:
        across = ceil(cases / max(1, area.height // size[1]))
        spare = (area.width - across * (size[0] + 1) - 3) // (2 * columns) - (columns - 1)
        spare = min(spare, (area.width - _NARROWEST_FLOOR) // (2 * columns) - 1)
        prize_width = min(spare, max(wanted, area.width // (7 * columns)))
        if area.height < size[1] or prize_width < min(wanted, _NARROWEST_PRIZE):
            continue
        floor = area.inset(columns * (prize_width + 1))
        headline = Box(page.x, area.bottom + air, page.width, 1)
        yield Layout(
            cases=_grid(floor, cases, *size),
            board=_board(area, cases, columns, prize_width, ceil((wanted - 2) / prize_width)),
            floor=floor,
            headline=headline,
            prompt=headline._replace(y=headline.y + 1 + air),
            panels=Box(page.x, page.height - 1 - panel_rows, page.width, panel_rows),
        )


def making_room(layout: Layout) -> tuple[Layout, Box]:
    """The layout with the cases as small as can be, and the space that this frees."""
    floor, cases = layout.floor, len(layout.cases)
    rows = ceil(cases / ((floor.width + 1) // 5))
    top = floor._replace(y=floor.y - 1, height=rows)
    freed = Box(floor.x + 1, top.bottom, floor.width - 2, floor.bottom - top.bottom)
    return layout._replace(cases=_grid(top, cases, 4, 1)), freed


def _grid(floor: Box, cases: int, width: int, height: int) -> tuple[Box, ...]:
    most_across, most_down = (floor.width + 1) // (width + 1), floor.height // height
    down = min(most_down, max(ceil(cases / most_across), round((cases / 1.6) ** 0.5)))
    across = ceil(cases / down)
    down = ceil(cases / across)
    step_x = min(width + 4, (floor.width + 1) // across)
    step_y = min(height + 1, floor.height // down)
    boxes = []
    for place in range(cases):
        row, column = divmod(place, across)
        in_row = min(across, cases - row * across)
        line = floor.centred((in_row - 1) * step_x + width, (down - 1) * step_y + height)
        boxes.append(Box(line.x + column * step_x, line.y + row * step_y, width, height))
    return tuple(boxes)


def _board(area: Box, cases: int, columns: int, width: int, lines: int) -> tuple[Box, ...]:
    """Places the low prizes on the left and the high ones on the right, each rising downwards."""
    low = (cases + 1) // 2
    rows = ceil(low / columns)
    step = min(lines + 1, (area.height + 1) // rows)
    height = min(lines, step)
    top = area.centred(0, step * (rows - 1) + height).y
    boxes = []
    for prize in range(cases):
        column, row = divmod(prize if prize < low else prize - low, rows)
        left = area.x if prize < low else area.right - columns * (width + 1) + 1
        boxes.append(Box(left + column * (width + 1), top + row * step, width, height))
    return tuple(boxes)

"""A replay's timeline."""

from pygame import Rect

from frontends.screens.any_game.game import TIMELINE, Timeline
from frontends.window.toolkit.palette import DUSK, GOLD, MIST, SLATE, WHITE
from frontends.window.toolkit.pen import Pen


def take_timeline(pen: Pen, page: Rect, timeline: Timeline | None) -> Rect:
    """Draws the timeline, if there is one, along the foot of the page. Returns what is left."""
    if timeline is None:
        return page
    row = Rect(page.x, page.bottom - pen(34), page.w, pen(34))
    track = Rect(row.x + pen(12), row.y, row.w - pen(220), row.h)
    pen.clickable(TIMELINE, track)
    here, y, free_from = track.x + int(track.w * timeline.here), row.y + pen(12), 0
    pen.surface.fill(SLATE, (track.x, y - pen(2), track.w, pen(4)))
    pen.surface.fill(GOLD, (track.x, y - pen(2), here - track.x, pen(4)))
    for chapter, start in timeline.chapters:
        x = track.x + int(track.w * start)
        pen.dot((x, y), 9, GOLD if x <= here else DUSK)
        if x - pen.width_of(chapter.mark, 13) // 2 > free_from:
            room = Rect(x - pen(30), y + pen(8), pen(60), pen(16))
            free_from = pen.text(chapter.mark, room, 13, MIST).right + pen(4)
    pen.dot((here, y), 20, WHITE)
    room = Rect(track.right + pen(20), row.y, pen(188), pen(24))
    pen.text(timeline.caption, room, 16, MIST, align="right")
    return Rect(page.x, page.y, page.w, page.h - pen(42))

"""A replay's timeline."""

from pygame import Rect

from frontends.scene.screens.game import GameScreen
from frontends.scene.screens.replay import TIMELINE, ReplayScreen
from frontends.window.toolkit.palette import DUSK, GOLD, MIST, SLATE, WHITE
from frontends.window.toolkit.pen import Pen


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

"""A replay's timeline."""

from frontends.scene.screens.replay import TIMELINE, ReplayScreen
from frontends.scene.toolkit.box import Box
from frontends.terminal.toolkit.canvas import Canvas


def draw_timeline(canvas: Canvas, box: Box, screen: ReplayScreen) -> None:
    track = Box(box.x + 1, box.y, box.width - 27, 1)
    last = max(1, len(screen.playhead.frames) - 1)

    def column(index: int) -> int:
        return track.x + round(index / last * (track.width - 1))

    here = column(screen.playhead.index)
    canvas.write(track.x, box.y, "━" * (here - track.x), "gold")
    canvas.write(here, box.y, "─" * (track.right - here), "rule")
    if len(screen.chapters) <= track.width // 3:
        for _, start in screen.chapters[1:]:
            passed = column(start) < here
            canvas.write(column(start), box.y, "┿" if passed else "┼", "gold" if passed else "rule")
    canvas.write(here, box.y, "●", "strong")
    canvas.write(track.right + 2, box.y, screen.position, "dim")
    canvas.boxes[TIMELINE] = track

"""A replay's timeline."""

from frontends.screens.any_game.game import TIMELINE, Timeline
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit.canvas import Canvas, clipped


def draw_timeline(canvas: Canvas, box: Box, timeline: Timeline) -> None:
    track = Box(box.x + 1, box.y, box.width - 27, 1)

    def column(share: float) -> int:
        return track.x + round(share * (track.width - 1))

    here = column(timeline.here)
    canvas.write(track.x, box.y, "━" * (here - track.x), "gold")
    canvas.write(here, box.y, "─" * (track.right - here), "rule")
    if len(timeline.chapters) < track.width // 3:
        for _, start in timeline.chapters:
            passed = column(start) < here
            canvas.write(column(start), box.y, "┿" if passed else "┼", "gold" if passed else "rule")
    canvas.write(here, box.y, "●", "strong")
    canvas.write(track.right + 2, box.y, clipped(timeline.caption, 25), "dim")
    canvas.boxes[TIMELINE] = track

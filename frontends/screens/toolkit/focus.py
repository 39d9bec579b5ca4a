"""Moving the focus among things on a screen with the arrow keys."""

from collections.abc import Mapping

from frontends.screens.toolkit.box import Box

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def neighbour(boxes: Mapping[str, Box], start: Box | None, key: str) -> str | None:
    """The box that a key moves to. Left, right and tab wrap, so that every box can be reached."""
    order = sorted(boxes, key=lambda name: (boxes[name].y, boxes[name].x))
    if not order:
        return None
    if start is None:
        # Between two buttons, the arrow points at the one that is meant.
        return order[-1] if key == "right" and len(order) == 2 else order[0]
    if key in ("up", "down"):
        ahead = [name for name in order if (boxes[name].y - start.y) * ARROWS[key][1] > 0]
        if ahead:
            return min(ahead, key=lambda name: _distance(boxes[name], start))
    place = (start.y, start.x)
    if key in ("right", "down", "tab"):
        return next((name for name in order if (boxes[name].y, boxes[name].x) > place), order[0])
    before = [name for name in order if (boxes[name].y, boxes[name].x) < place]
    return (before or order)[-1]


def _distance(box: Box, start: Box) -> float:
    across = abs(box.x + box.width / 2 - start.x - start.width / 2) / start.width
    return across + abs(box.y - start.y) / start.height

"""A rectangle of cells or of pixels."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, x: int, y: int = 0) -> "Box":
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> "Box":
        return Box(
            self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height
        )

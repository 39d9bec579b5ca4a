"""The prizes on the board, which slide off as they are found."""

from pygame import Rect

from frontends.scene.briefcases.picture import BoardPrize
from frontends.window.briefcases import cases
from frontends.window.toolkit.palette import DUSK, NIGHT, PANEL, SLATE, WHITE, mix
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.shapes import ease


def draw_board_prize(pen: Pen, rect: Rect, rung: BoardPrize, gone_by: float) -> None:
    pen.surface.blit(pen.picture(rect.size, _rung, rung, rung.gone), rect)
    if rung.gone and gone_by < 1:
        shift = round((rect.w + pen(30)) * ease(2 * gone_by - 1)) * (1 if rung.high else -1)
        pen.surface.blit(pen.picture(rect.size, _rung, rung, False), rect.move(shift, 0))


def _rung(pen: Pen, rect: Rect, rung: BoardPrize, struck: bool) -> None:
    room = rect.inflate(-pen(20), -pen(2))
    if struck:
        pen.plate(rect, PANEL, mix(SLATE, NIGHT, 0.4), radius=8, shine=0)
        pen.text(rung.name, room, 22, mix(DUSK, NIGHT, 0.15), struck=True)
    else:
        colour = mix(cases.colour_of(rung), WHITE, 0.35 * rung.gone)
        pen.plate(rect, colour, mix(colour, WHITE, 0.4), radius=8)
        pen.text(rung.name, room, 26, bold=True)

"""The prizes on the board, which slide off as they are found."""

from pygame import Rect

from frontends.screens.briefcases.picture import BoardPrize
from frontends.window.briefcases import cases
from frontends.window.toolkit.palette import DUSK, NIGHT, PANEL, SLATE, WHITE, mix
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.shapes import ease


def draw_board_prize(pen: Pen, rect: Rect, prize: BoardPrize, gone_by: float) -> None:
    pen.surface.blit(pen.picture(rect.size, _plate, prize, prize.gone), rect)
    if prize.gone and gone_by < 1:
        shift = round((rect.w + pen(30)) * ease(2 * gone_by - 1)) * (1 if prize.high else -1)
        pen.surface.blit(pen.picture(rect.size, _plate, prize, False), rect.move(shift, 0))


def _plate(pen: Pen, rect: Rect, prize: BoardPrize, struck: bool) -> None:
    room = rect.inflate(-pen(20), -pen(2))
    if struck:
        pen.plate(rect, PANEL, mix(SLATE, NIGHT, 0.4), radius=8, shine=0)
        pen.text(prize.name, room, 22, mix(DUSK, NIGHT, 0.15), struck=True)
    else:
        colour = mix(cases.colour_of(prize), WHITE, 0.35 if prize.gone else 0)
        pen.plate(rect, colour, mix(colour, WHITE, 0.4), radius=8)
        pen.text(prize.name, room, 26, bold=True)

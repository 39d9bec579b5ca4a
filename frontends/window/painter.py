"""Draws whichever screen is on top."""

from frontends.scene.game_screen import GameScreen
from frontends.scene.hosting.scoreboard import Scoreboard
from frontends.scene.menu import Menu
from frontends.scene.pages import Page
from frontends.scene.screen import Navigator
from frontends.window import widgets
from frontends.window.dialogs import draw_alert
from frontends.window.felt_painter import paint_felt
from frontends.window.menu_painter import paint_menu
from frontends.window.page_painter import paint_page
from frontends.window.palette import NIGHT
from frontends.window.pen import Pen
from frontends.window.scoreboard_painter import paint_scoreboard
from frontends.window.simple_painter import paint_simple
from frontends.window.stage_painter import paint_stage

_PAINTERS = {"briefcases": paint_stage, "cards": paint_felt}
_LEAST_WIDTH, _LEAST_HEIGHT = 480, 320


def paint(pen: Pen, navigator: Navigator) -> None:
    screen = navigator.screen
    navigator.unseen = pen.area.w < _LEAST_WIDTH or pen.area.h < _LEAST_HEIGHT
    if navigator.unseen:
        pen.surface.fill(NIGHT)
        pen.text("Make the window larger.", pen.area, 80)
    elif isinstance(screen, GameScreen):
        _PAINTERS.get(screen.game.name, paint_simple)(pen, screen)
        widgets.draw_key_bar(pen, screen.key_bar(pen.boxes), screen.footnote)
    elif isinstance(screen, Scoreboard):
        paint_scoreboard(pen, screen)
    elif isinstance(screen, Menu):
        paint_menu(pen, screen)
    elif isinstance(screen, Page):
        paint_page(pen, screen)
    if navigator.alert is not None:
        draw_alert(pen, navigator.alert)
    screen.boxes = pen.boxes

"""Draws whichever screen is on top."""

from frontends.scene.hosting.scoreboard import Scoreboard
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.menu import Menu
from frontends.scene.toolkit.pages import Page
from frontends.scene.toolkit.screen import Navigator
from frontends.window.briefcases.painter import paint_stage
from frontends.window.cards.painter import paint_felt
from frontends.window.screens.any_game import paint_simple
from frontends.window.screens.menu import paint_menu
from frontends.window.screens.page import paint_page
from frontends.window.screens.scoreboard import paint_scoreboard
from frontends.window.toolkit import widgets
from frontends.window.toolkit.dialogs import draw_alert
from frontends.window.toolkit.palette import NIGHT
from frontends.window.toolkit.pen import Pen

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

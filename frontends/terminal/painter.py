"""Draws whichever screen is on top."""

from typing import Any

from engine.core.game import AnyGame
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.menu import Menu
from frontends.scene.toolkit.pages import Page
from frontends.scene.toolkit.screen import Navigator
from frontends.terminal.briefcases.painter import layout_for, paint_stage
from frontends.terminal.screens.any_game import paint_simple
from frontends.terminal.screens.menu import paint_menu
from frontends.terminal.screens.page import paint_page
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, wrapped

LEAST_WIDTH, LEAST_HEIGHT = 64, 20


def fits(width: int, height: int, game: AnyGame | None = None, view: Any = None) -> bool:
    if width < LEAST_WIDTH or height < LEAST_HEIGHT:
        return False
    return game is None or game.name != "briefcases" or layout_for(view, width, height) is not None


def paint(navigator: Navigator, width: int, height: int) -> Canvas:
    canvas, screen = Canvas(width, height), navigator.screen
    playing = (screen.game, screen.view) if isinstance(screen, GameScreen) else (None, None)
    navigator.unseen = not fits(width, height, *playing)
    if navigator.unseen:
        message = "This terminal is too small. Make it larger, or press Q and use --plain."
        for y, line in enumerate(wrapped(message, width)):
            canvas.write(0, y, line)
    elif isinstance(screen, GameScreen):
        _paint_game(canvas, screen)
    elif isinstance(screen, Menu):
        paint_menu(canvas, screen)
    elif isinstance(screen, Page):
        paint_page(canvas, screen)
    if navigator.alert is not None:
        dialogs.draw_alert(canvas, navigator.alert)
    screen.boxes = canvas.boxes
    return canvas


def _paint_game(canvas: Canvas, screen: GameScreen) -> None:
    if screen.game.name == "cards":
        from frontends.terminal.cards.painter import paint_felt  # only once it is needed

        paint_felt(canvas, screen)
    else:
        (paint_stage if screen.game.name == "briefcases" else paint_simple)(canvas, screen)
    hint = "Any key skips" if screen.playing and not screen.playhead.at_end else ""
    if screen.offers_numbers:
        hint = "Number, arrows or mouse"
    widgets.draw_key_bar(canvas, screen.key_bar(canvas.boxes), hint)

"""Draws whichever screen is on top."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.presenting.game_folders import painter_for
from frontends.screens.toolkit.screen import Navigator
from frontends.window.screens.menu import paint_menu
from frontends.window.screens.page import paint_page
from frontends.window.screens.report import paint_report
from frontends.window.screens.text_page import paint_text_page
from frontends.window.toolkit import widgets
from frontends.window.toolkit.dialogs import draw_alert
from frontends.window.toolkit.palette import NIGHT
from frontends.window.toolkit.pen import Pen

_LEAST_WIDTH, _LEAST_HEIGHT = 480, 320


def paint(pen: Pen, navigator: Navigator) -> None:
    screen = navigator.screen
    navigator.is_too_small = pen.area.w < _LEAST_WIDTH or pen.area.h < _LEAST_HEIGHT
    if navigator.is_too_small:
        pen.surface.fill(NIGHT)
        pen.text(_("Make the window larger."), pen.area, 80)
    else:
        _PAINTERS[screen.layout](pen, screen)
    if navigator.banner:
        widgets.draw_banner(pen, navigator.banner)
    if navigator.alert is not None:
        draw_alert(pen, navigator.alert, is_error=navigator.is_alert_an_error)
    screen.boxes = pen.boxes


def _paint_game(pen: Pen, screen: GameScreen) -> None:
    footnote = screen.footnote
    if footnote and screen.shortcuts():  # beside the keys, it would be tiny or cut short
        widgets.take_row_for_footnote(pen, footnote)
        footnote = ""
    painter_for("window", screen.presentation.layout).paint(pen, screen)
    widgets.draw_key_bar(pen, screen.key_bar(pen.boxes), footnote)


def _of_a_show(layout: str) -> Callable[[Pen, Any], None]:
    """The painter of a show's screen. It is imported only now, so that a game starts quickly."""

    def paint_it(pen: Pen, screen: Any) -> None:
        getattr(import_module(f"frontends.window.screens.{layout}"), f"paint_{layout}")(pen, screen)

    return paint_it


_PAINTERS: dict[str, Callable[[Pen, Any], None]] = {
    "game": _paint_game,
    "menu": paint_menu,
    "page": paint_page,
    "report": paint_report,
    "text": paint_text_page,
    **{layout: _of_a_show(layout) for layout in ("debrief", "lobby", "scoreboard", "slide")},
}

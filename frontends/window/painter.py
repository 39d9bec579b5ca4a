"""Draws whichever screen is on top."""

from collections.abc import Callable
from typing import Any

from engine.words.translation import _
from frontends.scene.presenting.game_folders import painter_for
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.screen import Navigator
from frontends.window.screens.menu import paint_menu
from frontends.window.screens.page import paint_page
from frontends.window.screens.poster import paint_poster
from frontends.window.screens.report import paint_report
from frontends.window.screens.scoreboard import paint_finale, paint_scoreboard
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


def _paint_lobby(pen: Pen, screen: Any) -> None:
    from frontends.window.screens.crowd import paint_lobby  # only a show on phones needs it

    paint_lobby(pen, screen)


def _paint_podiums(pen: Pen, screen: Any) -> None:
    from frontends.window.screens.crowd import paint_podiums

    paint_podiums(pen, screen)


_PAINTERS: dict[str, Callable[[Pen, Any], None]] = {
    "finale": paint_finale,
    "game": _paint_game,
    "lobby": _paint_lobby,
    "menu": paint_menu,
    "podiums": _paint_podiums,
    "page": paint_page,
    "poster": paint_poster,
    "report": paint_report,
    "scoreboard": paint_scoreboard,
    "text": paint_text_page,
}

"""Draws whichever screen is on top."""

from collections.abc import Callable
from typing import Any

from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.presenting.game_folders import painter_for
from frontends.screens.presenting.presentation import Presentation
from frontends.screens.toolkit.screen import Navigator
from frontends.terminal.screens.menu import paint_menu
from frontends.terminal.screens.page import paint_page
from frontends.terminal.screens.report import paint_report
from frontends.terminal.screens.text_page import paint_text_page
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, NoRoom, wrapped

LEAST_WIDTH, LEAST_HEIGHT = 64, 20


def fits(width: int, height: int, game: Presentation | None = None) -> bool:
    if width < LEAST_WIDTH or height < LEAST_HEIGHT:
        return False
    has_room = game and getattr(painter_for("terminal", game.layout), "has_room", None)
    return not (game and has_room) or bool(has_room(game.picture, width, height))


def paint(navigator: Navigator, width: int, height: int) -> Canvas:
    canvas, screen = Canvas(width, height), navigator.screen
    try:
        if not fits(width, height):
            raise NoRoom
        _PAINTERS[screen.layout](canvas, screen)
        navigator.is_too_small = False
    except NoRoom:
        navigator.is_too_small = True
        message = _("This terminal is too small. Make it larger, or press Q and use --plain.")
        for y, line in enumerate(wrapped(message, width)):
            canvas.write(0, y, line)
    if navigator.alert is not None:
        dialogs.draw_alert(canvas, navigator.alert, is_error=navigator.is_alert_an_error)
    screen.boxes = canvas.boxes
    return canvas


def _paint_game(canvas: Canvas, screen: GameScreen) -> None:
    if not fits(canvas.box.width, canvas.box.height, screen.presentation):
        raise NoRoom
    painter_for("terminal", screen.presentation.layout).paint(canvas, screen)
    hint = _("Any key skips") if screen.playing and not screen.playhead.at_end else ""
    if screen.offers_numbers:
        hint = _("Number, arrows or mouse")
    widgets.draw_key_bar(canvas, screen.key_bar(canvas.boxes), hint)


def _paint_slide(canvas: Canvas, screen: Any) -> None:
    from frontends.terminal.screens.slide import paint_slide  # a game's start does not wait for it

    paint_slide(canvas, screen)


_PAINTERS: dict[str, Callable[[Canvas, Any], None]] = {
    "game": _paint_game,
    "menu": paint_menu,
    "page": paint_page,
    "report": paint_report,
    "slide": _paint_slide,
    "text": paint_text_page,
}

"""Draws a game that has no screen of its own, from its sentences and its legal moves."""

from frontends.scene.box import Box
from frontends.scene.game_screen import GameScreen
from frontends.terminal import dialogs, widgets
from frontends.terminal.canvas import Canvas, wrapped


def paint_simple(canvas: Canvas, screen: GameScreen) -> None:
    game, view = screen.game, screen.view
    widgets.draw_title_bar(canvas, screen.title, game.chapter(view))
    page = canvas.box.centred(min(canvas.box.width - 4, 100), canvas.box.height)
    status = [line for text in game.status(view) for line in wrapped(text, page.width)][:5]
    for y, line in enumerate(status, 2):
        canvas.centre(page, y, line, "strong")
    prompt = Box(page.x, page.height - 6, page.width, 1)
    top = 3 + len(status)
    book = Box(page.x, top, page.width, prompt.y - top - 1)
    widgets.draw_log_book(canvas, book, screen)
    dialog = screen.dialog
    widgets.draw_prompt(
        canvas, prompt, screen, game.ask(view) if screen.buttons() and not dialog else ""
    )
    if dialog:
        dialogs.draw_dialog(canvas, book, dialog, screen)
    else:
        widgets.draw_buttons(
            canvas, Box(page.x, prompt.y + 2, page.width, 3), screen.buttons(), screen.focus
        )

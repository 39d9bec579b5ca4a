"""Draws any game from its sentences and its legal moves."""

from frontends.screens.any_game.game import GameScreen
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, wrapped

_LEAST_TOP_ROWS = 7


def paint(canvas: Canvas, screen: GameScreen) -> None:
    widgets.draw_title_bar(canvas, screen.title, screen.presentation.heading)
    page = canvas.box.centred(min(canvas.box.width - 4, 100), canvas.box.height)
    top = page._replace(y=1, height=max(_LEAST_TOP_ROWS, page.height * 3 // 8))
    prompt = page._replace(y=page.height - 6, height=1)
    book = page._replace(y=top.bottom, height=prompt.y - top.bottom - 1)
    widgets.draw_log_book(canvas, book, screen)
    dialog, buttons = screen.dialog, screen.buttons()
    question = screen.presentation.question if buttons and not dialog else ""
    widgets.draw_prompt(canvas, prompt, screen, question)
    if dialog:
        dialogs.draw_dialog(canvas, top, dialog, screen)
    else:
        _draw_position(canvas, top, screen)
        widgets.draw_buttons(canvas, page._replace(y=prompt.y + 2, height=3), buttons, screen.focus)


def _draw_position(canvas: Canvas, box: Box, screen: GameScreen) -> None:
    rows = [(line, "strong") for line in wrapped(screen.latest_words, box.width)[:2]]
    for text in screen.presentation.status:
        rows += [(line, "") for line in wrapped(text, box.width)]
    del rows[box.height :]
    for y, (line, style) in enumerate(rows, box.centred(box.width, len(rows)).y):
        canvas.centre(box, y, line, style)

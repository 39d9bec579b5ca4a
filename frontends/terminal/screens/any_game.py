"""Draws a game that has no screen of its own, from its sentences and its legal moves."""

from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.box import Box
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, wrapped

_LEAST_STAGE_ROWS = 7


def paint_simple(canvas: Canvas, screen: GameScreen) -> None:
    game, view = screen.game, screen.view
    widgets.draw_title_bar(canvas, screen.title, game.chapter(view))
    page = canvas.box.centred(min(canvas.box.width - 4, 100), canvas.box.height)
    stage = page._replace(y=1, height=max(_LEAST_STAGE_ROWS, page.height * 3 // 8))
    prompt = page._replace(y=page.height - 6, height=1)
    book = page._replace(y=stage.bottom, height=prompt.y - stage.bottom - 1)
    widgets.draw_log_book(canvas, book, screen)
    dialog, buttons = screen.dialog, screen.buttons()
    widgets.draw_prompt(canvas, prompt, screen, game.ask(view) if buttons and not dialog else "")
    if dialog:
        dialogs.draw_dialog(canvas, stage, dialog, screen)
    else:
        _draw_position(canvas, stage, screen)
        widgets.draw_buttons(canvas, page._replace(y=prompt.y + 2, height=3), buttons, screen.focus)


def _draw_position(canvas: Canvas, stage: Box, screen: GameScreen) -> None:
    rows = [(line, "strong") for line in wrapped(screen.latest_words, stage.width)[:2]]
    for text in screen.game.status(screen.view):
        rows += [(line, "") for line in wrapped(text, stage.width)]
    del rows[stage.height :]
    for y, (line, style) in enumerate(rows, stage.centred(stage.width, len(rows)).y):
        canvas.centre(stage, y, line, style)

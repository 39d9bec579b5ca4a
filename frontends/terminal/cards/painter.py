"""Draws a card table."""

from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.cards.picture import Card, CardTable
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.big_type import write_big
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of
from frontends.terminal.toolkit.charts import draw_chart

_CARD_SIZES = ((15, 11), (11, 7), (9, 7), (6, 5), (5, 5))


def paint(canvas: Canvas, screen: GameScreen) -> None:
    picture: CardTable = screen.presentation.picture
    widgets.draw_title_bar(canvas, screen.title, screen.presentation.heading)
    page = canvas.box.centred(min(canvas.box.width - 2, 150), canvas.box.height)
    panel_rows = min(14, max(6, page.height // 3 - 1))
    panels = Box(page.x, page.height - 1 - panel_rows, page.width, panel_rows)
    cloth = Box(0, 1, canvas.box.width, panels.y - 4)
    canvas.fill(cloth, "felt")
    controls = Box(page.x, cloth.bottom + 1, page.width, 1)
    if dialog := screen.dialog:
        dialogs.draw_dialog(canvas, cloth, dialog, screen)
    else:
        _draw_hand(canvas, cloth, picture)
        widgets.draw_buttons(canvas, controls, screen.buttons(), screen.focus)
    widgets.draw_prompt(canvas, controls, screen, "")
    paytable = panels._replace(width=max(22, panels.width * 3 // 10))
    ledger = Box(paytable.right + 1, panels.y, max(21, panels.width // 5), panel_rows)
    _draw_paytable(canvas, widgets.draw_heading(canvas, paytable, _("Pays")), picture)
    canvas.centre(page, panels.y - 1, picture.odds, "dim")
    name, amount = picture.main_figure
    inside = widgets.draw_heading(canvas, ledger, name)
    write_big(canvas, inside, inside.y, amount, "good" if picture.ahead else "bad")
    for y, (name, figure) in zip(range(inside.y + 3, inside.bottom), picture.ledger, strict=False):
        _draw_entry(canvas, inside._replace(y=y), name, figure, "dim")
    log_book = Box(ledger.right + 1, panels.y, panels.right - ledger.right - 1, panel_rows)
    if picture.chart:
        draw_chart(canvas, widgets.draw_heading(canvas, log_book, _("Hand by hand")), picture.chart)
    else:
        widgets.draw_log_book(canvas, log_book, screen)


def _draw_hand(canvas: Canvas, cloth: Box, picture: CardTable) -> None:
    count = len(picture.cards)
    width, height = next(
        (
            size
            for size in _CARD_SIZES
            if count * (size[0] + 1) < cloth.width and size[1] + 4 <= cloth.height
        ),
        _CARD_SIZES[-1],
    )
    step = min(width + 3, (cloth.width - 1) // count)
    row = cloth.centred(step * (count - 1) + width, height + 3)
    for place, card in enumerate(picture.cards):
        # A winning card is raised, so that colour is not the only sign.
        top = row.y if card and card.marked else row.y + 1
        box = Box(row.x + place * step, top, width, height)
        if card and card.turned >= 0.5:
            _draw_face(canvas, box, card)
        else:
            for y in range(box.y, box.bottom):
                canvas.write(box.x, y, "▒" * width, "card-back")
    canvas.centre(
        cloth.inset(1),
        row.bottom - 1,
        picture.headline,
        "felt,gold" if picture.won else "felt,strong",
    )


def _draw_face(canvas: Canvas, box: Box, card: Card) -> None:
    style = "card-red" if card.red else "card-black"
    if card.marked:
        style += "-marked"
    canvas.fill(box, style)
    canvas.write(box.x + 1, box.y, card.rank + card.suit, style)
    canvas.right(box.inset(1), box.bottom - 1, card.rank + card.suit, style)
    middle = box.y + box.height // 2
    if box.height >= 7:
        write_big(canvas, box, middle - 2, card.rank, style, letters=True)
    canvas.centre(box, middle + 2 if box.height >= 7 else middle, card.suit, style)
    if card.marked:
        canvas.centre(box, box.bottom, "▲", "felt,gold")


def _draw_paytable(canvas: Canvas, box: Box, picture: CardTable) -> None:
    for y, row in enumerate(picture.pay_rows(box.height), box.y):
        style = "own-solid" if row.paying else ""
        canvas.fill(Box(box.x, y, box.width, 1), style)
        _draw_entry(canvas, box._replace(y=y), row.name, row.amount, style)


def _draw_entry(canvas: Canvas, box: Box, name: str, figure: str, style: str) -> None:
    canvas.write(box.x, box.y, clipped(name, box.width - width_of(figure) - 1), style)
    canvas.right(box, box.y, figure, style)

"""Draws a card table."""

from math import ceil

import pygame
from pygame import Rect

from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.cards.picture import Card, CardTable
from frontends.window.cards import card_art
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.charts import draw_chart
from frontends.window.toolkit.dialogs import draw_dialog
from frontends.window.toolkit.palette import BAD, GOLD, GOOD, INK, MIST, WHITE, Colour
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.shapes import ease
from frontends.window.toolkit.timeline import take_timeline

_PAY_ROWS = 6


def paint(pen: Pen, screen: GameScreen) -> None:
    picture: CardTable = screen.presentation.picture
    pen.surface.blit(card_art.cloth(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, screen.presentation.heading)
    page = take_timeline(pen, widgets.page_of(pen), screen.timeline)
    page.inflate_ip(min(0, pen(1300) - page.w), 0)
    panels = Rect(page.x, page.bottom - pen(170), page.w, pen(170))
    room_for_buttons = pen(66) if screen.playing else 0
    controls = Rect(page.x, panels.y - pen(20) - room_for_buttons, page.w, pen(54))
    headline = Rect(page.x, page.y, page.w, pen(56))
    table = Rect(page.x, headline.bottom, page.w, controls.y - headline.bottom - pen(12))
    _draw_panels(pen, panels, screen, picture)
    pen.text(picture.odds, Rect(page.x, panels.y - pen(26), page.w, pen(24)), 17, MIST)
    if dialog := screen.dialog:
        draw_dialog(pen, headline.union(table), dialog, screen)
        pen.text(screen.notice, controls, 26, BAD, bold=True)
        return
    colour = BAD if screen.notice else GOLD if picture.won else WHITE
    pen.text(
        screen.notice or picture.headline, headline, 40 if picture.won else 28, colour, bold=True
    )
    _draw_hand(pen, table, picture, screen.playhead.age)
    widgets.draw_buttons(pen, controls, screen.buttons(), screen.focus)


def _draw_hand(pen: Pen, table: Rect, picture: CardTable, age: float) -> None:
    count = len(picture.cards)
    width = int(min(table.w / count / 1.14, (table.h - pen(56)) / card_art.CARD_SHAPE, pen(190)))
    step = min(table.w / count, width * 1.25)
    for place, card in enumerate(picture.cards):
        rect = Rect(0, 0, max(16, width), round(width * card_art.CARD_SHAPE))
        rect.center = (
            round(table.centerx + (place - (count - 1) / 2) * step),
            table.centery + pen(8),
        )
        if card and card.marked:
            # A winning card is raised, so that colour is not the only sign.
            rect.y -= round(pen(22) * ease(pen.progress(age, 0.25)))
            pen.plate(rect.inflate(pen(12), pen(12)), GOLD, radius=18)
            pen.text(
                _("wins").upper(),
                Rect(rect.x, rect.bottom + pen(10), rect.w, pen(24)),
                18,
                GOLD,
                bold=True,
            )
        _draw_card(pen, rect, card)


def _draw_card(pen: Pen, rect: Rect, card: Card | None) -> None:
    turned = card.turned if card else 0.0
    image = (
        card_art.face(card.rank, card.suit, card.red, rect.w)
        if card and turned >= 0.5
        else card_art.back(rect.w)
    )
    if 0 < turned < 1 and not pen.still:
        image = pygame.transform.scale(image, (max(1, round(rect.w * abs(2 * turned - 1))), rect.h))
    pen.surface.blit(image, image.get_rect(center=rect.center))


def _draw_panels(pen: Pen, panels: Rect, screen: GameScreen, picture: CardTable) -> None:
    pays = Rect(
        panels.topleft,
        (panels.w * (44 if len(picture.paytable) > _PAY_ROWS else 29) // 100, panels.h),
    )
    money = Rect(pays.right + pen(12), panels.y, panels.w * 23 // 100, panels.h)
    rest = Rect(money.right + pen(12), panels.y, panels.right - money.right - pen(12), panels.h)
    if picture.chart:
        draw_chart(pen, widgets.draw_heading(pen, rest, _("Hand by hand")), picture.chart, size=14)
    else:
        widgets.draw_log_book(pen, rest, screen)
    inside = widgets.draw_heading(pen, pays, _("Pays"))
    shown = picture.pay_rows(2 * _PAY_ROWS)
    columns = ceil(len(shown) / _PAY_ROWS)
    rows = max(4, ceil(len(shown) / columns))
    for place, line in enumerate(shown):
        width, height = inside.w // columns, inside.h // rows
        row = Rect(
            inside.x + place // rows * width, inside.y + place % rows * height, width, height
        )
        if place // rows < columns - 1:
            row.w -= pen(18)
        if line.paying:
            pen.plate(row, GOLD, radius=6)
        _draw_entry(
            pen, row.inflate(-pen(12), 0), line.name, line.amount, INK if line.paying else WHITE, 20
        )
    name, amount = picture.main_figure
    inside = widgets.draw_heading(pen, money, name)
    pen.text(amount, art.part(inside, 0, 0, 1, 0.42), 52, GOOD if picture.ahead else BAD, bold=True)
    share = 0.58 / len(picture.ledger)
    for place, (name, figure) in enumerate(picture.ledger):
        _draw_entry(
            pen, art.part(inside, 0, 0.42 + place * share, 1, share), name, figure, MIST, 16
        )


def _draw_entry(pen: Pen, row: Rect, name: str, figure: str, colour: Colour, size: float) -> None:
    covered = pen.text(figure, row, size, colour, bold=True, align="right")
    pen.text(
        name, Rect(row.x, row.y, covered.x - row.x - pen(8), row.h), size, colour, align="left"
    )

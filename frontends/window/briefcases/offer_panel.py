"""The offers so far: a list while playing, and a chart against the mean in a replay."""

from math import ceil

import pygame
from pygame import Rect

from engine.amounts.formatting import format_short
from engine.games.briefcases.edition import Edition
from frontends.scene.briefcases.picture import PastOffer
from frontends.window.toolkit import widgets
from frontends.window.toolkit.palette import CYAN, DUSK, GOLD, GOOD, PANEL, SLATE, WHITE, Colour
from frontends.window.toolkit.pen import Pen

_ROWS = 5


def draw_offers(pen: Pen, rect: Rect, offers: tuple[PastOffer, ...], rounds: int) -> None:
    inside = widgets.draw_heading(pen, rect, "Offers")
    if not offers:
        pen.text("The banker has not called yet.", inside, 16, DUSK)
    columns = min(2, ceil(rounds / _ROWS))
    width, height = (inside.w + pen(16)) // columns, inside.h // _ROWS
    for place, offer in enumerate(offers[-_ROWS * columns :]):
        row = Rect(
            inside.x + place // _ROWS * width,
            inside.y + place % _ROWS * height,
            width - pen(16),
            height,
        )
        is_latest = offer is offers[-1] and not offer.imagined
        amount = f"({offer.amount})" if offer.imagined else "✓ " * offer.taken + offer.amount
        pen.text(str(offer.round), row, 14, DUSK, align="left")
        colour = GOOD if offer.taken else WHITE if is_latest else DUSK
        pen.text(
            amount,
            Rect(row.x + pen(14), row.y, row.w - pen(14), row.h),
            19,
            colour,
            bold=True,
            align="right",
        )


def draw_chart(pen: Pen, rect: Rect, offers: tuple[PastOffer, ...], edition: Edition) -> None:
    inside = widgets.draw_heading(pen, rect, "Offers")
    legend = Rect(inside.x, inside.y - pen(22), inside.w, pen(20))
    for name, colour, hollow in (("mean", CYAN, True), ("offer", GOLD, False)):
        covered = pen.text(name, legend, 13, colour, align="right")
        _mark(pen, (covered.x - pen(8), legend.centery + 1), colour, hollow)
        legend.w -= covered.w + pen(24)
    start = edition.mean
    top = max(1, start, *(max(offer.cents, offer.mean) for offer in offers))
    plot = Rect(inside.x + pen(46), inside.y + pen(8), inside.w - pen(52), inside.h - pen(26))
    for y, cents in ((plot.y, top), (plot.centery, top / 2), (plot.bottom, 0)):
        pen.surface.fill(SLATE, (plot.x, y, plot.w, 1))
        label = (
            format_short(round(int(cents), -2 if top > 1000 else 0), edition.currency)
            if edition.values_are_public
            else ""
        )
        pen.text(
            label, Rect(inside.x - pen(4), y - pen(8), pen(45), pen(16)), 12, DUSK, align="right"
        )

    def point(number: int, cents: float) -> tuple[float, float]:
        return plot.x + plot.w * number / len(edition.rounds), plot.bottom - plot.h * cents / top

    for number in range(1, len(edition.rounds) + 1, ceil(len(edition.rounds) / 10)):
        pen.text(
            str(number),
            Rect(point(number, 0)[0] - pen(10), plot.bottom + pen(4), pen(20), pen(14)),
            12,
            DUSK,
        )
    _trace(
        pen, [point(0, start), *(point(offer.round, offer.mean) for offer in offers)], CYAN, True
    )
    _trace(pen, [point(offer.round, offer.cents) for offer in offers], GOLD, False)
    for offer in offers:
        if offer.taken:
            pen.dot(point(offer.round, offer.cents), 15, GOOD)


def _trace(pen: Pen, points: list[tuple[float, float]], colour: Colour, hollow: bool) -> None:
    for shift in range(pen(2) if len(points) > 1 else 0):
        offset = 0.7 * (shift - (pen(2) - 1) / 2)
        pygame.draw.aalines(pen.surface, colour, False, [(x, y + offset) for x, y in points])
    for place in points:
        _mark(pen, place, colour, hollow)


def _mark(pen: Pen, place: tuple[float, float], colour: Colour, hollow: bool) -> None:
    pen.dot(place, 8, colour)
    if hollow:
        pen.dot(place, 4, PANEL)

"""The offers so far: a list while playing, and a chart against the mean in a replay."""

from math import ceil

import pygame
from pygame import Rect

from engine.words.translation import _
from frontends.screens.briefcases.past_offers import Offers
from frontends.window.toolkit import widgets
from frontends.window.toolkit.palette import CYAN, DUSK, GOLD, GOOD, PANEL, SLATE, WHITE, Colour
from frontends.window.toolkit.pen import Pen

_ROWS, _LONGEST_AMOUNT = 5, 12


def draw_offers(pen: Pen, rect: Rect, offers: Offers) -> None:
    inside = widgets.draw_heading(pen, rect, _("Offers"))
    if not offers.made:
        pen.text(_("The banker has not called yet."), inside, 16, DUSK)
    has_names = any(len(offer.amount) > _LONGEST_AMOUNT for offer in offers.made)
    columns = 1 if has_names else min(2, ceil(offers.rounds / _ROWS))
    width, height = (inside.w + pen(16)) // columns, inside.h // _ROWS
    for place, offer in enumerate(offers.made[-_ROWS * columns :]):
        row = Rect(
            inside.x + place // _ROWS * width,
            inside.y + place % _ROWS * height,
            width - pen(16),
            height,
        )
        is_latest = offer is offers.made[-1] and not offer.for_fun
        amount = offer.amount
        if offer.for_fun:
            amount = f"({amount})"
        elif offer.taken:
            amount = f"✓ {amount}"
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


def draw_chart(pen: Pen, rect: Rect, offers: Offers) -> None:
    inside = widgets.draw_heading(pen, rect, _("Offers"))
    legend = Rect(inside.x, inside.y - pen(22), inside.w, pen(20))
    for name, colour, hollow in ((_("mean"), CYAN, True), (_("offer"), GOLD, False)):
        covered = pen.text(name, legend, 13, colour, align="right")
        _mark(pen, (covered.x - pen(8), legend.centery + 1), colour, hollow)
        legend.w -= covered.w + pen(24)
    plot = Rect(inside.x + pen(46), inside.y + pen(8), inside.w - pen(52), inside.h - pen(26))
    for y, label in zip((plot.y, plot.centery, plot.bottom), offers.axis, strict=True):
        pen.surface.fill(SLATE, (plot.x, y, plot.w, 1))
        room = Rect(inside.x - pen(4), y - pen(8), pen(45), pen(16))
        pen.text(label, room, 12, DUSK, align="right")

    def point(along: float, height: float) -> tuple[float, float]:
        return plot.x + plot.w * along, plot.bottom - plot.h * height

    for number in range(1, offers.rounds + 1, ceil(offers.rounds / 10)):
        room = Rect(
            point(number / offers.rounds, 0)[0] - pen(10), plot.bottom + pen(4), pen(20), pen(14)
        )
        pen.text(str(number), room, 12, DUSK)
    means = [point(offer.along, offer.mean_height) for offer in offers.made]
    _trace(pen, [point(0, offers.start_height), *means], CYAN, True)
    _trace(pen, [point(offer.along, offer.height) for offer in offers.made], GOLD, False)
    for offer in offers.made:
        if offer.taken:
            pen.dot(point(offer.along, offer.height), 15, GOOD)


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

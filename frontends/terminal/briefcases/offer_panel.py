"""The offers so far."""

from math import ceil

from engine.words.translation import _
from frontends.screens.briefcases.past_offers import Offers, PastOffer
from frontends.screens.toolkit.box import Box
from frontends.terminal.toolkit import widgets
from frontends.terminal.toolkit.canvas import Canvas, clipped, width_of


def draw_offers(canvas: Canvas, box: Box, offers: Offers, *, share: float) -> Box:
    """Draws the offers in up to that share of the box's width, and returns the rest of it."""
    room = int(box.width * share)
    amounts = offers.top_prize, *(offer.amount for offer in offers.made)
    entry_width = min(max(map(width_of, amounts)), 18) + 6
    rows = box.height - 1
    columns = max(1, min(ceil(offers.rounds / rows), room // entry_width))
    bar_width = min(16, max(0, room // columns - entry_width))
    if bar_width < 6:
        bar_width = 0
    step = entry_width + bar_width
    panel = box._replace(width=columns * step + 2)
    inside = widgets.draw_heading(canvas, panel, _("Offers"))
    for place, offer in enumerate(offers.made[-rows * columns :]):
        column, row = divmod(place, rows)
        entry = Box(inside.x + column * step, inside.y + row, entry_width, 1)
        _draw_offer(canvas, entry, offer, is_latest=offer is offers.made[-1])
        bar = "■" * ceil(offer.size * (bar_width - 2)) if bar_width else ""
        canvas.write(entry.right, entry.y, bar, "rule" if offer.for_fun else "own")
    return Box(panel.right + 1, box.y, box.width - panel.width - 1, box.height)


def _draw_offer(canvas: Canvas, box: Box, offer: PastOffer, is_latest: bool) -> None:
    style = "good" if offer.taken else "strong" if is_latest and not offer.for_fun else "dim"
    amount = f"({offer.amount})" if offer.for_fun else offer.amount + ("✓" if offer.taken else " ")
    canvas.write(box.x, box.y, str(offer.round), "dim")
    canvas.right(box._replace(width=box.width - 1), box.y, clipped(amount, box.width - 2), style)

"""A game as a chart: what it was worth after each move, and each offer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.amounts.formatting import format_estimate, format_short
from engine.core.game import GameEnded
from engine.core.moves import Update
from engine.games.briefcases import events as ev
from engine.games.briefcases.twists.gamble import GambleOffered
from engine.games.briefcases.view import View
from engine.words.translation import _
from frontends.screens.toolkit.report import Chart, Mark, Row, Series, Stop, vertical_scale


class Step(NamedTuple):
    update: Update
    worth: float
    offer: int | None = None


def offer_at(update: Update) -> int | None:
    """The amount that the player must now take or leave."""
    if isinstance(update.event, GambleOffered):
        return int(update.view.deal.worth)
    return update.event.worth if isinstance(update.event, ev.OfferMade) else None


def steps_of(updates: Sequence[Update], worth: Mapping[int, float]) -> list[Step]:
    """Each case that mattered, each offer and the end. Play for fun is left out."""
    steps = []
    for update in updates:
        view: View = update.view
        value = worth.get(len(view.prizes))
        if isinstance(update.event, GameEnded):
            steps.append(Step(update, update.event.winnings))
        elif value is not None and (offer := offer_at(update)) is not None:
            steps.append(Step(update, value, offer))
        elif value is not None and isinstance(update.event, ev.CaseChosen | ev.CaseOpened):
            steps.append(Step(update, value))
    return steps


def chart_of(steps: Sequence[Step], rows: Sequence[Row], view: View) -> Chart:
    """The chart.

    An offer shares its place with the case before it, as both have the same prizes left.
    """
    currency, rows_by_id = view.edition.currency, {row.id: row for row in rows}
    shown = [
        step
        for step, after in zip(steps, [*steps[1:], None], strict=True)
        if not (
            after and after.offer is not None and step.offer is None and after.worth == step.worth
        )
    ]
    amounts = [amount for step in shown for amount in (step.worth, step.offer or 0)]
    height, y_labels = vertical_scale(amounts, lambda cents: format_short(int(cents), currency))
    line, unanswered, marks, stops, x_labels = [], [], [], [], []
    for place, step in enumerate(shown):
        x, name = place / max(1, len(shown) - 1), str(step.update.seq)
        line.append((x, height(step.worth)))
        row = rows_by_id.get(name)
        stops.append(Stop(name, x, row.reason if row and row.reason else _caption(step, currency)))
        if step.offer is None:
            continue
        x_labels.append((x, str(min(step.update.view.round, view.rounds))))
        if row and row.badge:
            label = _("deal") if step.update.event == (view.deal or view.gamble) else ""
            point = x, height(step.offer)
            marks.append(Mark(point, row.badge.shape, row.role, row.badge.name, label))
        else:
            unanswered.append((x, height(step.offer)))
    series = [Series(_("what your game was worth"), "main", tuple(line))]
    if unanswered:
        series.append(Series(_("offer"), "offer", tuple(unanswered), is_line=False))
    return Chart(tuple(series), y_labels, tuple(x_labels), tuple(marks), tuple(stops))


def _caption(step: Step, currency: str) -> str:
    if isinstance(step.update.event, GameEnded):
        return step.update.sentence
    worth = _("Playing on was worth {worth}.", worth=format_estimate(step.worth, currency))
    return f"{step.update.sentence} {worth}"

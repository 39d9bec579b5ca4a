"""The rows of `export`, each with the risk aversion at which its offer is just good enough."""

from math import isfinite

from engine.core.table import Table
from engine.games.briefcases.answered_offers import answered_offers
from sims.recordings.exporting import Rows, decision_rows
from sims.review.grading import PlayedGame
from sims.taste import typical_tastes_for
from sims.verdict.break_even import break_even_risk


def rows_with_break_even(table: Table, wealth: int) -> Rows:
    game = PlayedGame(table.view, table.header.seats.banker)
    known = typical_tastes_for(game.edition.prizes[0], wealth)
    for row, answered in zip(decision_rows(table), answered_offers(table.view), strict=True):
        risk = break_even_risk(game.situation_at(answered), wealth, known)
        yield row | {"break_even_risk": risk if isfinite(risk) else None}

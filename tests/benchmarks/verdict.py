"""Advice against the lifelike banker, and how long a player waits for it"""

import time
from collections import defaultdict
from math import inf
from statistics import fmean

from engine.core.table import Table
from engine.games.briefcases.view import Phase
from engine.store.logs.live_games import start_saving
from engine.store.rules.setups import find_setup
from sims.verdict.next_offer import likely_range, next_offers
from sims.verdict.situation import Situation
from tests.benchmarks.measure import report
from tests.support.games import answer, refusing_answers
from tests.support.screens import TerminalDriver

GAMES, SECONDS_A_MOVE, LEAST_IN_A_GROUP = 2000, 2.5, 400


def forecasts(game):
    """For each later offer: its stated chance of being higher, whether it was, and its range."""
    setup = find_setup(game, "lifelike")
    for seed in range(GAMES):
        table, stated = Table.new(setup, seed), None
        for text in refusing_answers(game):
            view = table.view
            if view.phase is Phase.DECIDING:
                if stated:
                    chance, (low, high), offer = stated
                    yield chance, view.offer > offer, low <= view.offer <= high
                spread = next_offers(Situation.in_game(view, None))
                stated = spread.share_between(view.offer + 1, inf), likely_range(spread), view.offer
            answer(table, text)


def calibration(game):
    rows, by_tenth = list(forecasts(game)), defaultdict(list)
    for chance, was_higher, _inside in rows:
        by_tenth[min(9, int(10 * chance))].append(was_higher - chance)
    gaps = [abs(fmean(gaps)) for gaps in by_tenth.values() if len(gaps) >= LEAST_IN_A_GROUP]
    report(f"{game}: worst gap of a stated chance, by tenths", 100 * max(gaps), "points", at_most=5)
    inside = 100 * fmean(inside for _chance, _higher, inside in rows)
    report(f"{game}: next offers inside the stated range", inside, "%", at_least=88)
    report(f"{game}: the same", inside, "%", at_most=92)


def seconds_until(seat, is_ready, key):
    start = time.perf_counter()
    seat.press(key)
    while not is_ready():
        seat.navigator.tick(0.005)
        time.sleep(0.005)
    return time.perf_counter() - start


def waits(banker, counter):
    """A `us` game to the seventh offer, at a person's pace."""
    seat, advice = TerminalDriver(), []
    seat.navigator.prepares_ahead = True
    setup = find_setup("us", banker).with_options(counter=counter)
    seat.navigator.open_game(start_saving(Table.new(setup, 1)))
    answers = refusing_answers("us")
    for text in [*answers[: answers.index(23) + 1], "deal", "reveal"]:
        if text in ("deal", "no deal"):
            advice.append(seconds_until(seat, lambda: seat.screen.advice.lines, "a"))
            seat.press("a")
        seat.answer(text)
        time.sleep(SECONDS_A_MOVE)
    review = seconds_until(seat, lambda: len(seat.screen.report.terms) == 4, "v")
    name = f"{banker}{', with a counter-offer' if counter == 'on' else ''}"
    report(f"{name}: the slowest advice", max(advice), "s", at_most=0.2)
    report(f"{name}: the whole review", review, "s", at_most=1)


def main():
    for game in ("uk", "us"):
        calibration(game)
    for banker, counter in (("lifelike", "off"), ("share", "off"), ("lifelike", "on")):
        waits(banker, counter)

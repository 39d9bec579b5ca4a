"""The figures of real contestants that the debrief ships, worked out again from their records."""

import csv
from collections import Counter
from fractions import Fraction
from itertools import groupby

import pytest

from sims.debrief.contestants import CONTESTANTS, GAMES, KindOfOffer, Tally, kind_of_offer
from tests.support.games import edition
from tests.support.shows import ABSENT, SHOWS


def rows_of(name):
    with (SHOWS / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pence(text):
    number = Fraction(text.strip("£p").replace(",", ""))
    return int(number if text.endswith("p") else 100 * number)


def uk_decisions():
    """Each is a game, the prizes left, the offer and whether it was taken."""
    for game, rows in groupby(rows_of("uk.csv"), lambda row: row["game"]):
        prizes = list(edition("uk").prizes)
        for row in rows:
            if row["event"] == "open":
                prizes.remove(pence(row["amount"]))
            elif row["event"] == "offer":
                offer = pence(row["amount"])
            elif row["event"] in ("deal", "no deal"):
                yield game, tuple(prizes), offer, row["event"] == "deal"
            if row["event"] == "deal":
                break


def us_decisions():
    for row in rows_of("us.csv"):
        prizes = tuple(pence(name) for name in row if name[0].isdigit() and row[name] == "1")
        yield row["ID Number"], prizes, pence(row["Bank Offer"]), row["Deal / No Deal"] == "D"


@pytest.mark.skipif(not SHOWS.exists(), reason=ABSENT)
def test_the_shipped_figures_are_those_of_the_records():
    deals, answers, games = Counter(), Counter(), set()
    for game, prizes, offer, dealt in (*uk_decisions(), *us_decisions()):
        kind = kind_of_offer(len(prizes), offer * len(prizes) / sum(prizes))
        deals[kind] += dealt
        answers[kind] += 1
        games.add(game)
    worked_out = {kind: Tally(deals[kind], answers[kind]) for kind in sorted(answers)}
    assert worked_out == CONTESTANTS, worked_out
    assert len(games) == GAMES


def test_the_shipped_figures_add_up_to_the_published_totals():
    uk_answers = 3 * 14 + 4 * 72 + 5 * 146 + 6 * (54 + 73)
    assert sum(tally.deals for tally in CONTESTANTS.values()) == 286 + 41
    assert sum(tally.answers for tally in CONTESTANTS.values()) == uk_answers + 355


@pytest.mark.parametrize(
    ("left", "share", "kind"),
    [(6, 0.394, (False, 0)), (5, 0.396, (True, 40)), (2, 1.0, (True, 100)), (20, 9, (False, 100))],
)
def test_an_offer_is_sorted_by_the_percentage_that_the_room_sees(left, share, kind):
    assert kind_of_offer(left, share) == KindOfOffer(*kind)

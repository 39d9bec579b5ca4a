"""The search for a break-even risk, and the verdicts that advice gives beside it."""

from math import inf, log, tanh
from random import Random

import pytest

import dealhouse
from sims.solver.many_tastes import ManyTastes
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.advice import usual_offer
from sims.verdict.break_even import break_even_risk
from sims.verdict.crossing import crossing
from sims.verdict.situation import Situation
from tests.sims.test_solver import Naive
from tests.support.games import edition, run, run_json, write_toml


@pytest.mark.parametrize(
    ("rising", "expected"),
    [
        (lambda x: log(x + 11) - 3, 9.085537),
        (lambda x: tanh(40 * (x - 0.3)), 0.3),
        (lambda x: max(x + 7, 50 * (x + 7)), -7),
        (lambda x: 1 if x > 12.5 else -1, 12.5),
        (lambda x: x - 21, inf),
        (lambda x: 1, -inf),
    ],
)
def test_a_crossing_is_found_whatever_the_shape(rising, expected):
    assert crossing(rising, -10, 20, (0, 1, 3)) == pytest.approx(expected, abs=0.0005)


@pytest.mark.parametrize("myopic", [False, True])
@pytest.mark.parametrize(("name", "left"), [("us", 11), ("uk", 5), ("classic", 10), ("us", 2)])
def test_plain_recursion_changes_its_answer_at_the_break_even_risk(name, left, myopic):
    rules, wealth = edition(name), 5000_00
    position = Position(rules, tuple(sorted(Random(1).sample(rules.prizes, left))))

    def play_on(risk):
        naive = Naive(rules, Taste(risk, wealth), myopic)
        return naive.sure(naive.play_on(position.prizes))

    solver, offer = ManyTastes(position), usual_offer(position)
    value_of = solver.play_on_myopically if myopic else solver.play_on
    assert value_of(Taste(2, wealth)) == pytest.approx(play_on(2))
    risk = break_even_risk(Situation.at_offer(position, offer), wealth, myopic=myopic)
    assert play_on(risk - 0.0005) > offer > play_on(risk + 0.0005)


def test_advice_has_the_verdicts_of_its_table():
    """With $50,000, a toss for $1 or $1,000,000 is worth $179,000 at a risk of 1, $21,000 at 3."""
    asked = "advise", "us", 1, 1_000_000, "--offer", 200_000
    advice = run_json(*asked)
    assert advice["advice"] == "no deal" and advice["verdicts"] == [
        {"risk": 0, "wealth": 50_000, "advice": "no deal"},
        {"risk": 1, "wealth": 50_000, "advice": "deal"},
        {"risk": 3, "wealth": 50_000, "advice": "deal"},
    ]
    run("taste", "--risk", 2, "--wealth", 10)
    remembered = run_json(*asked)
    assert remembered["verdicts"][3] == {"risk": 2, "wealth": 10, "advice": "deal"}
    assert (remembered["risk"], remembered["advice"]) == (0, "no deal")
    for keywords, own in (({}, 2), ({"risk": 0}, 0)):
        assert dealhouse.advise("us", [1, 1_000_000], **keywords).verdicts[3].risk == own


def test_a_remembered_taste_that_cannot_bear_a_prize_has_no_verdict(tmp_path):
    run("taste", "--risk", 2)
    game = write_toml(tmp_path, "prizes = [0, 10, 500]\nrounds = [1]")
    assert run_json("advise", game, 0, 500)["verdicts"][3]["advice"] is None

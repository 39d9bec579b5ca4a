"""A casino's paytables, and what happens to a bankroll."""

from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from sims.cards.bankroll import exact_odds
from sims.cards.exact import exact_chances
from tests.support.cards import paying_for
from tests.support.games import REFERENCE, edition, run, run_json, write_toml
from tests.support.hosting import EXAMPLES

PAIR_PLUS = EXAMPLES / "pair-plus.toml"


def test_pair_plus_has_its_published_odds():
    row = run_json("cards", PAIR_PLUS, "--detail", "--plays", 100)["results"][0]
    hands = [Fraction(line["exact_chance"]) * comb(52, 3) for line in row["lines"]]
    assert hands == [48, 52, 720, 1096, 3744]
    assert [line["amount"] for line in row["lines"]] == [41, 31, 7, 5, 2]
    assert Fraction(row["exact_house_edge"]) == Fraction(512, 22100)
    assert row["exact_deviation"] == pytest.approx(2.91, abs=0.005)
    assert " 2.32" in run("cards", PAIR_PLUS, "--plays", 100).stdout


@pytest.mark.parametrize(
    ("when", "hands"),
    [
        ("{ run = 5, suited = true }", 40),
        # One high pair, two pairs with a high one, high trips, quads or a house with a high part.
        ('{ of_a_kind = 2, of = "jacks or better" }', 337_920 + 66_528 + 16_896 + 2016 + 192),
    ],
)
def test_poker_hands_of_five(when, hands):
    assert exact_chances(paying_for(when, 5, 'ace = "both"')) == [Fraction(hands, comb(52, 5))]


@pytest.mark.parametrize(
    ("odds", "cents"),
    [("6:1", 14_00), ("6 TO 1", 14_00), ("3 to 2", 5_00), ("6 for 1", 12_00), ("1,000/1", 2002_00)],
)
def test_odds_as_a_felt_gives_them(tmp_path, odds, cents):
    text = f'cards = 1\nstake = "€2"\n[[pays]]\namount = "{odds}"\nwhen = {{ total = 11 }}'
    rules = edition(write_toml(tmp_path, text))
    assert (rules.pays[0].amount, rules.currency) == (cents, "€")


def test_odds_that_would_be_rounded_are_refused(tmp_path):
    game = write_toml(tmp_path, 'cards = 1\n[[pays]]\namount = "1:3"\nwhen = { total = 11 }')
    assert "pays[1].amount: expected odds that pay whole cents" in run("cards", game).stderr


def test_a_game_with_the_new_conditions_is_saved_and_verified(tmp_path):
    run("play", PAIR_PLUS, "--log", log := tmp_path / "game.jsonl", answers=["deal", "cash out"])
    assert run("verify", log).exit_code == 0


@pytest.mark.parametrize("known", REFERENCE["bankroll"], ids=lambda row: row["game"])
def test_ruin_and_ahead_match_the_reference(known):
    flags = "--bankroll", known["bankroll"], "--hands", known["hands"], "--seed", 1
    row = run_json("cards", known["game"], "--plays", 100, *flags)["results"][0]
    for name in ("ruin", "ahead"):
        assert row[f"exact_{name}"] == pytest.approx(known[f"exact_{name}"], abs=1e-9)
        assert row[name] == pytest.approx(known[f"exact_{name}"], abs=0.012)


@pytest.mark.parametrize("bankroll", [100, 130, 249, 100_00])
def test_exact_odds_equal_every_way_that_five_hands_can_go(tmp_path, bankroll):
    lines = {"hearts": "0.5", "clubs": "2.25", "ace of spades": "900"}
    text = "".join(
        f'[[pays]]\namount = {amount}\nwhen = {{ card = 1, is = "{cards}" }}\n'
        for cards, amount in lines.items()
    )
    chances, ruin, ahead = {50: 13 / 52, 225: 13 / 52, 900_00: 1 / 52, 0: 25 / 52}, 0, 0
    for payouts in product(chances, repeat=5):
        held, chance = bankroll, prod(map(chances.get, payouts))
        for payout in payouts:
            held += (payout - 100) * (held >= 100)
        ruin, ahead = ruin + chance * (held < 100), ahead + chance * (held > bankroll)
    rules = edition(write_toml(tmp_path, f"cards = 1\n{text}"))
    assert exact_odds(rules, bankroll, 5) == pytest.approx((ruin, ahead))


@pytest.mark.parametrize(
    "flags", [("--hands", 5), ("--bankroll", 0.5), ("--bankroll", 5, "--hands", "1M")]
)
def test_a_bankroll_that_makes_no_sense_is_refused(flags):
    assert run("cards", "boss", *flags).exit_code == 2


def test_a_card_tournament_goes_to_the_bot_that_loses_least(tmp_path):
    source = 'def bot(view, rng, hands):\n    return "deal" if view.hands < hands else "cash out"'
    file = write_toml(tmp_path, source, "sit.py")
    bots = [part for n in (20, 0) for part in ("--bot", f"{file}:bot(hands={n})")]
    idle, keen = run_json("bots", "twins", *bots, "--games", 20, "--risk", 0.5)["bots"]
    assert (idle["rank"], idle["mean"], keen["rank"], keen["mean"]) == (1, 0, 2, -20)

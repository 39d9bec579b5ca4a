import pytest

from engine.core.game import Drawn
from engine.errors import BadFile, IllegalMove
from engine.games.cards import play
from engine.store.logs import live_games
from tests.support.cards import hand, paying_for
from tests.support.games import answer, edition, events_of, new_table, saved_game, write_toml


@pytest.mark.parametrize(
    ("game", "ace", "cards", "dollars", "marked"),
    [
        ("boss", "high", "As", 10, (0,)),
        ("boss", "high", "Ks", 0, ()),
        ("twins", "high", "7h 7h", 50, (0, 1)),
        ("twins", "high", "7h 7d", 0, ()),
        ("biggie", "high", "Kc Ac", 2, (0, 1)),
        ("biggie", "both", "Kc Ac", 2, (0, 1)),
        ("biggie", "low", "Kc Ac", 0, ()),
        ("biggie", "low", "Ac 2c", 2, (0, 1)),
        ("biggie", "high", "9c 9s", 0, ()),
        ("sweethearts", "high", "2h 3d 4h", 2, (0, 2)),
        ("runny", "high", "Qc 5d Ah 5s Kd", 5, (0, 2, 4)),
        ("runny", "low", "Qc 5d Ah 5s Kd", 0, ()),
        ("runny", "high", "Ac 2d 3h 9s Jd", 0, ()),
        ("runny", "low", "Ac 2d 3h 9s Jd", 5, (0, 1, 2)),
        ("runny", "both", "Ac 2d 3h 9s Jd", 5, (0, 1, 2)),
        ("runny", "both", "Kc Ad 2h 7s 9d", 0, ()),
        ("runny", "high", "4c 4d 5h 6s 6d", 5, (1, 2, 4)),
        ("zebra", "high", "2c 2d 9s Kh 4c", 8, (0, 1, 2, 3, 4)),
        ("zebra", "high", "2h 2c 9d Kh 4c", 2, (0, 1, 2)),
        ("zebra", "high", "2h 2d 9s Kh 4c", 0, ()),
    ],
)
def test_what_the_built_in_games_pay(game, ace, cards, dollars, marked):
    score = edition(game).with_ace(ace).score(hand(cards))
    assert (score.payout, score.marked) == (100 * dollars, marked)


@pytest.mark.parametrize(
    ("when", "wins", "loses"),
    [
        ('{ count = 2, of = ["red faces", "7"] }', "Qh 7c 2c", "Qs 7c 2c"),
        ('{ count = { exactly = 0 }, of = "Sixes" }', "5c 7c", "6d 7c"),
        ('{ card = 2, is = "queen of spades" }', "2c Qs", "Qs 2c"),
        ('{ card = 1, is = "same color", against = 2 }', "2c 9s", "2c 9d"),
        ("[{ of_a_kind = 3 }, { pairs = 2 }]", "2c 2d 2h 9s 9c", "2c 2d 2h 2s 9c"),
        ("{ flush = 3 }", "2c 9c 5d Kc", "2c 9c 5d Kd"),
        ("{ total = 21 }", "Ac Kd", "Ac Ad"),
        ("{ total = { at_least = 5, at_most = 6 } }", "2c 4d", "2c 5d"),
    ],
)
def test_the_language(when, wins, loses):
    rules = paying_for(when, cards=len(hand(wins)))
    assert (rules.score(hand(wins)).payout, rules.score(hand(loses)).payout) == (200, 0)


GAME_FILE = """cards = 2
[[pays]]
amount = 1
when = { count = 1, of = "aces" }
[[pays]]
amount = "$20"
when = { of_a_kind = 2 }
"""


def test_the_highest_line_pays_whatever_the_order_and_lines_name_themselves(tmp_path):
    rules = edition(write_toml(tmp_path, GAME_FILE))
    assert rules.score(hand("Ac Ad")).payout == 2000
    assert rules.about == "$20 for 2 of a kind; $1 for 1 × aces"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cards = 2", "cards = 11", "line 1: cards: expected a whole number from 1 to 10"),
        ("of_a_kind = 2", "of_a_kind = 3", r"pays\[2\].when.of_a_kind: .* from 1 to 2"),
        ("of_a_kind", "of_a_knid", 'Did you mean "of_a_kind"'),
        ("of_a_kind = 2", "run = 2, flush = 2", "just one of"),
        ('"aces"', '"jokers"', r"pays\[1\].when.of: expected cards such as"),
        ("amount = 1", "amount = 0", "above zero"),
        ("{ of_a_kind = 2 }", '"__import__(1)"', "expected conditions"),
        ("of_a_kind = 2", 'card = 1, is = "higher"', "against: missing"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, message):
    with pytest.raises(BadFile, match=message):
        edition(write_toml(tmp_path, GAME_FILE.replace(old, new)))


def test_a_sitting():
    state = play.CardState(edition("boss"))
    for command, events in [
        (play.DealHand(), (play.StakePlaced(1, 100),)),
        (Drawn(hand("Ah")), (play.HandDealt(hand("Ah")), play.HandScored(1000, 0, (0,)))),
        (play.DealHand(), (play.StakePlaced(2, 100),)),
        (Drawn(hand("2h")), (play.HandDealt(hand("2h")), play.HandScored(0, None, ()))),
        (play.CashOut(), (play.GameEnded(winnings=1000, net=800),)),
    ]:
        assert play.decide(state, command) == events
        for event in events:
            state = play.evolve(state, event)
    with pytest.raises(IllegalMove):
        play.decide(state, play.DealHand())


def test_resuming_does_not_repeat_cards(tmp_path):
    saved_game(tmp_path / "game.jsonl", "deal", game="runny")
    with live_games.resume(tmp_path / "game.jsonl").table as table:
        events = events_of(answer(table, "deal"))
    assert events == events_of(answer(new_table("runny"), "deal", "deal"))
    assert events[1] != events[4]

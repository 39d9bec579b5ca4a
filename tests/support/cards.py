"""Hands written as text, and card games made from a few lines of TOML."""

import tomllib
from functools import cache

from hypothesis import strategies as st

from engine.core.rule_table import RuleTable
from engine.games.cards.rules_file import read_card_rules

CARD_GAMES = ("boss", "twins", "biggie", "sweethearts", "runny", "zebra")


def hand(text):
    return tuple(
        4 * "23456789TJQKA".index(rank) + "cdhs".index(suit) for rank, suit in text.split()
    )


def paying_for(when, cards, settings=""):
    text = f'name = "Test"\ncards = {cards}\n{settings}\n[[pays]]\namount = 2\nwhen = {when}'
    return read_card_rules(RuleTable(tomllib.loads(text)))


@cache
def pay_lines(cards):
    groups = st.lists(
        st.sampled_from(["aces", "red", "hearts", "7", "faces", "two of clubs"]),
        min_size=1,
        max_size=2,
    )
    place = st.integers(1, cards)

    def bounds(highest):
        ranges = st.dictionaries(
            st.sampled_from(["at_most", "exactly"]), st.integers(0, highest), min_size=1, max_size=1
        )
        return ranges | st.integers(1, highest) if highest else ranges

    patterns = {"pairs": cards // 2, "total": 11 * cards} | dict.fromkeys(
        ("of_a_kind", "identical", "flush", "run"), cards
    )
    conditions = [
        st.fixed_dictionaries({"count": bounds(cards), "of": groups}),
        st.fixed_dictionaries({"card": place, "is": st.sampled_from(["black", "ace", "spades"])}),
        st.fixed_dictionaries({"of_a_kind": bounds(cards), "of": groups}),
        st.fixed_dictionaries({"run": bounds(cards), "suited": st.just(True)}),
        *(st.fixed_dictionaries({kind: bounds(most)}) for kind, most in patterns.items()),
    ]
    if cards > 1:
        relations = ["higher", "lower", "same rank", "other suit", "same colour", "same card"]
        comparison = st.fixed_dictionaries(
            {"card": place, "is": st.sampled_from(relations), "against": place}
        )
        conditions.append(comparison.filter(lambda table: table["card"] != table["against"]))
    return st.fixed_dictionaries(
        {
            "amount": st.integers(1, 5),
            "when": st.lists(st.one_of(conditions), min_size=1, max_size=2),
        }
    )


@st.composite
def card_games(draw, most_cards=10):
    """Any game that the language can express."""
    cards = draw(st.integers(1, most_cards))
    table = {
        "name": "Test",
        "cards": cards,
        "decks": draw(st.sampled_from([1, 2, 6, "infinite"])),
        "ace": draw(st.sampled_from(["high", "low", "both"])),
        "pays": draw(st.lists(pay_lines(cards), min_size=1, max_size=3)),
    }
    return read_card_rules(RuleTable(table))

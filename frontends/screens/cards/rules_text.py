"""The whole of a card game's rules, in words."""

from engine.games.cards.conditions import Comparison, Condition, Count
from engine.games.cards.deck import RANK_WORDS, SUIT_WORDS, card_name, rank_of, suit_of
from engine.games.cards.rules import CardRules
from engine.words.text import listed
from engine.words.translation import N_, _, ngettext
from frontends.screens.toolkit.pages import Section

_ACES = {
    "high": N_("Aces are high: Q-K-A is a run, and A-2-3 is not."),
    "low": N_("Aces are low: A-2-3 is a run, and Q-K-A is not."),
    "both": N_("An ace beats a king, and both Q-K-A and A-2-3 are runs."),
}
_PATTERNS = {
    "of_a_kind": N_("{size} cards have the same rank"),
    "identical": N_("{size} cards have the same rank and suit"),
    "flush": N_("{size} cards have the same suit"),
    "pairs": N_("{size} ranks come twice"),
    "run": N_("{size} ranks are in a row, in any order and any suits"),
    "total": N_("the cards add up to {size}"),
}
_RELATIONS = {
    "higher": N_("card {one} outranks card {other}"),
    "lower": N_("card {other} outranks card {one}"),
    "same": N_("cards {other} and {one} match in {feature}"),
    "other": N_("cards {other} and {one} differ in {feature}"),
}
_FEATURES = {
    "rank": N_("rank"),
    "suit": N_("suit"),
    "colour": N_("colour"),
    "card": N_("rank and suit"),
}


def rules_in_words(rules: CardRules) -> Section:
    deal = ngettext(
        "You stake {stake} and get {count} card, from a fresh shuffle.",
        "You stake {stake} and get {count} cards, from a fresh shuffle.",
        rules.cards,
        stake=rules.money(rules.stake),
    )
    pay = _(
        "Only the best line pays, and the stake is not returned on top. "
        "A bigger bet pays in proportion."
    )
    lines = (
        (rules.money(line.amount), f"{_(line.name)}: {listed(map(_in_words, line.when))}.")
        for line in rules.pays
    )
    return Section(_(rules.name), (("", f"{deal} {pay} {_(_ACES[rules.ace])}"), *lines))


def _in_words(condition: Condition) -> str:
    if isinstance(condition, Comparison):
        places = {"one": condition.place + 1, "other": condition.against + 1}
        return _(_RELATIONS[condition.relation], feature=_(_FEATURES[condition.feature]), **places)
    size = _("{least} or more", least=condition.least)
    if condition.most is not None:
        size = "–".join(map(str, dict.fromkeys((condition.least, condition.most))))
    if not isinstance(condition, Count):
        if condition.suited:
            return _("{size} cards of one suit have ranks in a row", size=size)
        words = _(_PATTERNS[condition.kind], size=size)
        return f"{words} ({_kind(condition.among)})" if condition.among else words
    if condition.place is not None:
        return _("card {one} is: {kind}", one=condition.place + 1, kind=_kind(condition.cards))
    return _("{size} of the cards are: {kind}", size=size, kind=_kind(condition.cards))


def _kind(cards: tuple[int, ...]) -> str:
    ranks, suits = sorted(set(map(rank_of, cards))), sorted(set(map(suit_of, cards)))
    if len(cards) == 4 * len(ranks):
        return listed((_(RANK_WORDS[rank]) for rank in ranks), "or")
    if len(cards) == 13 * len(suits):
        return listed((_(SUIT_WORDS[suit]) for suit in suits), "or")
    return listed(map(card_name, cards), "or")

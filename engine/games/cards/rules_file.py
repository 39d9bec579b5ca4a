"""From the table in a card game's file to its rules. docs/card-games.md has the language."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, get_args

from engine.amounts.formatting import format_amount
from engine.core.rule_table import RuleTable, currency_of
from engine.errors import BadRules
from engine.games.cards.conditions import (
    FEATURES,
    Comparison,
    Condition,
    Count,
    Pattern,
    PatternKind,
)
from engine.games.cards.deck import ACES, cards_called
from engine.games.cards.rules import (
    MOST_CARDS,
    MOST_CONDITIONS,
    MOST_DECKS,
    MOST_LINES,
    CardRules,
    PayLine,
)
from engine.words.text import listed
from engine.words.translation import _

KEYS = ("name", "about", "currency", "cards", "stake", "decks", "ace", "pays")
_PATTERNS: tuple[PatternKind, ...] = get_args(PatternKind)
_RELATIONS: dict[str, tuple[Any, Any]] = {
    "higher": ("higher", "rank"),
    "lower": ("lower", "rank"),
    **{f"{how} {feature}": (how, feature) for how in ("same", "other") for feature in FEATURES},
}
_ODDS = re.compile(
    r"\s*(\d{1,9}(?:,\d{3})*(?:\.\d\d?)?)\s*(:|/|-?to-?|-?for-?)\s*(\d{1,4})\s*", re.I
)
_PATTERN_NAMES = {
    "of_a_kind": "{} of a kind",
    "identical": "{} of the very same card",
    "flush": "{} of one suit",
    "pairs": "pairs: {}",
    "run": "a run of {}",
    "total": "a total of {}",
}


def read_card_rules(table: RuleTable) -> CardRules:
    table.allow(KEYS)
    cards = table.get("cards").whole(1, MOST_CARDS)
    entries = _some(
        table.get("pays"), MOST_LINES, _("[[pays]] tables, each with an amount and a when")
    )
    sums = (line.get("amount") for line in entries if not _odds_in(line.get("amount")))
    currency = currency_of(table, [table.get("stake"), *sums])
    stake = _above_zero(table.get("stake", 1), currency)
    lines = sorted(
        (_line(entry, cards, stake, currency) for entry in entries), key=lambda line: -line.amount
    )
    about = "; ".join(f"{format_amount(line.amount, currency)} for {line.name}" for line in lines)
    decks = table.get("decks", 1)
    return CardRules(
        name=table.get("name").text(80),
        about=table.get("about").text(200) if table.get("about").given else about,
        currency=currency,
        cards=cards,
        stake=stake,
        pays=tuple(lines),
        decks=None if str(decks.value).lower() == "infinite" else decks.whole(1, MOST_DECKS),
    ).with_ace(table.get("ace", "high").choice(ACES))


def _line(entry: RuleTable, cards: int, stake: int, currency: str) -> PayLine:
    entry.allow(("name", "amount", "when"))
    tables = _some(entry.get("when"), MOST_CONDITIONS, _("conditions, such as { run = 3 }"))
    conditions, names = zip(*(_condition(table, cards) for table in tables), strict=True)
    name = entry.get("name").text(80) if entry.get("name").given else listed(names)[:200]
    return PayLine(name, _payout(entry.get("amount"), stake, currency), conditions)


def _odds_in(entry: RuleTable) -> re.Match[str] | None:
    return _ODDS.fullmatch(entry.value) if isinstance(entry.value, str) else None


def _payout(entry: RuleTable, stake: int, currency: str) -> int:
    """Reads what a line pays.

    At "6 to 1" the stake comes back too, and at "6 for 1" it is one of the six.
    """
    if not (odds := _odds_in(entry)):
        return _above_zero(entry, currency)
    if not int(odds[3]):
        raise entry.wrong(_('odds such as "6 to 1"'))
    times = Fraction(odds[1].replace(",", "")) / int(odds[3])
    if "for" not in odds[2].lower():
        times += 1  # "6 to 1" gives the stake back too
    if not times or (stake * times).denominator > 1:
        raise entry.wrong(
            _(
                "odds that pay whole cents on a stake of {stake}",
                stake=format_amount(stake, currency),
            )
        )
    return int(stake * times)


def _condition(table: RuleTable, cards: int) -> tuple[Condition, str]:
    """A condition, and words for it in case its line has no name."""
    kinds = ("count", "card", *_PATTERNS)
    table.allow((*kinds, "of", "suited", "is", "against"))
    given = [kind for kind in kinds if table.get(kind).given]
    if len(given) != 1:
        expected = _(
            "expected just one of {keys}; to ask for several, make a list", keys=listed(kinds, "or")
        )
        raise BadRules(table.key, expected)
    if given == ["card"]:
        return _one_card(table, cards)
    if given == ["count"]:
        table.allow(("count", "of"))
        least, most, size = _bounds(table.get("count"), cards)
        among, name = _cards(table.get("of"))
        return Count(cards=among, least=least, most=most), f"{size} × {name}"
    kind = next(kind for kind in _PATTERNS if kind in given)
    table.allow((kind, *{"of_a_kind": ["of"], "run": ["suited"]}.get(kind, [])))
    highest = {"total": 11 * cards, "pairs": cards // 2}.get(kind, cards)
    least, most, size = _bounds(table.get(kind), highest, exact=kind == "total")
    only, which = _cards(table.get("of")) if table.get("of").given else (None, "")
    suited = table.get("suited", False).flag()
    name = _PATTERN_NAMES[kind].format(size)
    if suited:
        name += " in one suit"
    if which:
        name += f", {which}"
    return Pattern(kind=kind, least=least, most=most, among=only, suited=suited), name


def _one_card(table: RuleTable, cards: int) -> tuple[Condition, str]:
    table.allow(("card", "is", "against"))
    place, what = table.get("card").whole(1, cards), table.get("is")
    spelt = RuleTable(what.text(80).lower().replace("color", "colour"), what.key)
    if not table.get("against").given and spelt.value not in _RELATIONS:
        among, name = _cards(what)
        return Count(cards=among, least=1, place=place - 1), f"{name} as card {place}"
    relation, feature = _RELATIONS[spelt.choice(_RELATIONS)]
    against = table.get("against").whole(1, cards)
    if against == place:
        raise table.get("against").wrong(_("a card other than card {card} itself", card=place))
    comparison = Comparison(
        place=place - 1, relation=relation, feature=feature, against=against - 1
    )
    return (
        comparison,
        f"card {place} {spelt.value} {'as' if relation == 'same' else 'than'} card {against}",
    )


def _bounds(entry: RuleTable, highest: int, *, exact: bool = False) -> tuple[int, int | None, str]:
    if not isinstance(entry.value, Mapping):
        least = entry.whole(1, highest)
        return least, least if exact else None, str(least)
    entry.allow(("at_least", "at_most", "exactly"))
    if entry.get("exactly").given:
        entry.allow(("exactly",))
        size = entry.get("exactly").whole(0, highest)
        return size, size, f"exactly {size}"
    if not entry.get("at_most").given:
        least = entry.get("at_least").whole(1, highest)
        return least, None, f"{least} or more"
    least = entry.get("at_least", 0).whole(0, highest)
    most = entry.get("at_most").whole(least, highest)
    return least, most, f"{least} to {most}" if least else f"at most {most}"


def _cards(entry: RuleTable) -> tuple[tuple[int, ...], str]:
    expected = _('cards such as "aces", "hearts", "red", "faces", "7" or "queen of spades"')
    names = entry.items(expected) if isinstance(entry.value, list) and entry.value else [entry]
    cards: set[int] = set()
    for name in names:
        if not name.given or not (fitting := cards_called(str(name.value)[:80])):
            raise name.wrong(expected)
        cards |= fitting
    return tuple(sorted(cards)), listed((name.value for name in names), "or")


def _some(entry: RuleTable, most: int, what: str) -> list[RuleTable]:
    """A list of tables, where a single table will do for a list of one."""
    tables = [entry] if isinstance(entry.value, Mapping) else entry.items(what)
    if not 1 <= len(tables) <= most:
        raise BadRules(
            entry.key,
            _(
                "expected 1 to {most} {things}, found {found}",
                most=most,
                things=what,
                found=len(tables),
            ),
        )
    return tables


def _above_zero(entry: RuleTable, currency: str) -> int:
    if not (amount := entry.amount(currency)):
        raise entry.wrong(_("an amount above zero"))
    return amount

"""From the table in an edition file to an `Edition`, with the gaps filled sensibly."""

from collections.abc import Mapping

import attrs

from engine.core.dealer import SHUFFLES
from engine.core.rule_value import RuleValue, currency_of
from engine.errors import BadRules
from engine.games.briefcases.bankers.formula import Board
from engine.games.briefcases.bankers.kinds import FORMULAS, Banker
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.games.briefcases.edition import MOST_CASES, Edition, check_case_count, sensible_rounds

KEYS = (
    "name",
    "currency",
    "prizes",
    "rounds",
    "swap",
    "shuffle",
    "show_values",
    "counter",
    "twists",
    "banker",
    "lifelike",
)
LONGEST_LABEL = 80


def read_edition(table: RuleValue) -> Edition:
    table.allow(KEYS)
    entries = table.get("prizes").items("a list of prizes, such as [1, 10, 100]")
    check_case_count(len(entries))
    values, labels = zip(*map(_value_and_label, entries), strict=True)
    currency = currency_of(table, values)
    amounts = [value.amount(currency) for value in values]
    order = sorted(range(len(amounts)), key=amounts.__getitem__)
    rounds = table.get("rounds", sensible_rounds(len(amounts))).items("a list such as [3, 2, 1]")
    counts = tuple(count.whole(1, MOST_CASES - 2) for count in rounds)
    board, lifelike = Board(tuple(sorted(amounts)), counts, currency), table.get("lifelike")
    spare = read_banker(lifelike, board, "lifelike") if lifelike.given else None
    return Edition(
        name=table.get("name").text(LONGEST_LABEL),
        currency=currency,
        prizes=board.prizes,
        rounds=board.rounds,
        banker=read_banker(table.get("banker", {}), board),
        swap=table.get("swap", True).flag(),
        shuffle=table.get("shuffle", "fair").choice(SHUFFLES),
        labels=tuple(labels[place] for place in order) if any(labels) else (),
        show_values=table.get("show_values", False).flag(),
        counter=table.get("counter", False).flag(),
        twists=table.get("twists", False).flag(),
        lifelike=spare if isinstance(spare, LifelikeBanker) else None,
    )


def _value_and_label(entry: RuleValue) -> tuple[RuleValue, str | None]:
    if isinstance(entry.value, str) and not any(char.isdigit() for char in entry.value):
        raise entry.wrong('an amount, or a thing such as { label = "Car", value = 5000 }')
    if not isinstance(entry.value, Mapping):
        return entry, None
    entry.allow(("label", "value"))
    return entry.get("value"), entry.get("label").text(LONGEST_LABEL)


def read_banker(table: RuleValue, board: Board, usual: str = "share") -> Banker:
    if table.get("fitted").given:  # TOML lets that table be added to a file that has a [banker]
        return read_banker(table.get("fitted"), board, "lifelike")
    formula = FORMULAS[table.get("kind", usual).choice(FORMULAS)]
    if stray := next((table.get(key) for key in KEYS if table.get(key).given), None):
        raise BadRules(stray.key, "not a key of the banker's: move it above the [banker] line")
    table.allow(attrs.fields_dict(formula))
    return formula.read(table, board)

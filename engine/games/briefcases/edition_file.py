"""From the table in an edition file to an `Edition`, with the gaps filled sensibly."""

from collections.abc import Mapping

import attrs

from engine.amounts.parsing import parse_amount
from engine.core.dealer import SHUFFLES
from engine.core.rule_table import RuleTable, currency_of
from engine.errors import BadRequest, BadRules
from engine.games.briefcases.bankers.formula import Board
from engine.games.briefcases.bankers.kinds import FORMULAS, Banker
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.games.briefcases.edition import MOST_CASES, Edition, check_case_count, sensible_rounds
from engine.words.translation import _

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
    "once",
    "language",
    "banker",
    "lifelike",
)
LONGEST_LABEL = 80


def read_edition(table: RuleTable) -> Edition:
    table.allow(KEYS)
    entries = table.get("prizes").items(_("a list of prizes, such as [1, 10, 100]"))
    check_case_count(len(entries))
    if ranked := _are_names(entries):
        entries = [
            RuleTable({"label": entry.value, "value": rank}, entry.key)
            for rank, entry in enumerate(entries, 1)
        ]
    values, labels = zip(*map(_value_and_label, entries), strict=True)
    currency = "points" if ranked else currency_of(table, values)
    all_once = table.get("once", False).flag()
    is_once = [
        entry.get("once", all_once).flag() if label else all_once and not any(labels)
        for entry, label in zip(entries, labels, strict=True)
    ]
    amounts = [value.amount(currency) for value in values]
    order = sorted(range(len(amounts)), key=amounts.__getitem__)
    rounds = table.get("rounds", sensible_rounds(len(amounts))).items(_("a list such as [3, 2, 1]"))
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
        show_values=table.get("show_values", False).flag() and not ranked,
        ranked=ranked,
        once=tuple(place for place, entry in enumerate(order) if is_once[entry]),
        language=table.get("language").text(8).lower() if table.get("language").given else None,
        counter=table.get("counter", False).flag(),
        twists=table.get("twists", False).flag(),
        lifelike=spare if isinstance(spare, LifelikeBanker) else None,
    )


def _are_names(entries: list[RuleTable]) -> bool:
    """Whether the prizes are names. If each has a digit, they are more likely mistyped amounts."""
    texts = [entry.value for entry in entries if isinstance(entry.value, str)]
    has_a_word = any(not any(map(str.isdigit, text)) for text in texts)
    return len(texts) == len(entries) and has_a_word and not any(map(is_written_as_amount, texts))


def is_written_as_amount(text: str) -> bool:
    try:
        return parse_amount(text, None, ",") >= 0
    except BadRequest:
        return False


def _value_and_label(entry: RuleTable) -> tuple[RuleTable, str | None]:
    if isinstance(entry.value, str) and not any(char.isdigit() for char in entry.value):
        raise entry.wrong(_('an amount, or a thing such as { label = "Car", value = 5000 }'))
    if not isinstance(entry.value, Mapping):
        return entry, None
    entry.allow(("label", "value", "once"))
    return entry.get("value"), entry.get("label").text(LONGEST_LABEL)


def read_banker(table: RuleTable, board: Board, usual: str = "share") -> Banker:
    if table.get("fitted").given:  # TOML lets that table be added to a file that has a [banker]
        return read_banker(table.get("fitted"), board, "lifelike")
    formula = FORMULAS[table.get("kind", usual).choice(FORMULAS)]
    if stray := next((table.get(key) for key in KEYS if table.get(key).given), None):
        raise BadRules(stray.key, _("not a key of the banker's: move it above the [banker] line"))
    table.allow(attrs.fields_dict(formula))
    return formula.read(table, board)

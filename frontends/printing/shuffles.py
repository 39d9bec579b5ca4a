from collections.abc import Sequence

from engine.core.dealer import SHUFFLES
from frontends.printing.tables import print_table
from frontends.printing.text import print_paragraph
from sims.shuffles import Landing

_METHODS = {
    "fair": "swaps each position with itself or a later one",
    "rotation": "swaps each position with any other",
    "any": "swaps each position with any at all",
    "others": "swaps two other positions at each step",
}


def print_landings(landings: Sequence[Landing], seed: int) -> None:
    columns = {
        name: [landing for landing in landings if landing.shuffle == name] for name in SHUFFLES
    }
    reach = max(landing.rate_high - landing.rate for landing in landings)
    print_paragraph(
        f"How often the top prize lands in each case, in {landings[0].plays:,} shuffles of each "
        f"kind with seed {seed}. Each rate is within ±{reach:.2%} at 95%, and the exact one is "
        "in brackets."
    )
    print()
    rows = (
        [str(row[0].case), *(f"{cell.rate:.2%} ({float(cell.exact_rate):.2%})" for cell in row)]
        for row in zip(*columns.values(), strict=True)
    )
    print_table(["Case", *columns], rows, left=0)
    print()
    for name, column in columns.items():
        worst, best = (pick(column, key=lambda landing: landing.exact_rate) for pick in (min, max))
        ratio = float(best.exact_rate / worst.exact_rate) if worst.exact_rate else None
        if ratio == 1:
            bias = "No case is favoured."
        elif ratio is None:
            bias = f"The top prize never lands in case {worst.case}."
        else:
            bias = f"Case {best.case} is {ratio:.2f} times as likely as case {worst.case}."
        print_paragraph(f"{name} {_METHODS[name]}. {bias}", bullet="- ")

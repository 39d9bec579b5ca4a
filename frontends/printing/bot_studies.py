"""What `bots --exact` and a sweep print."""

from collections.abc import Callable, Sequence

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_amount, format_estimate
from engine.core.game import Rules
from frontends.printing.tables import print_table
from frontends.printing.text import print_line, print_paragraph
from sims.bot_studies.exact import ExactResult, Mistake
from sims.bot_studies.sweeps import Curve, Point
from sims.taste import Taste

_CURVE_WIDTH = 30


def print_exact(
    results: Sequence[ExactResult], rules: Rules, taste: Taste, best_value: float
) -> None:
    print_paragraph(
        f"Exact results in {rules.name}, in {rules.currency}, {judged_by(taste, rules.currency)}. "
        f"Best play is worth {format_amount(best_value, rules.currency)}, and a bot's regret is "
        "how far its sure amount falls short of that."
    )
    print()
    print_table(
        ["Bot", "Mean", "Sure amount", "Regret", "Deals"],
        (
            [
                row.name,
                *(f"{x / 100:,.2f}" for x in (row.mean, row.certainty_equivalent, row.regret)),
                f"{row.deal_rate:.0%}",
            ]
            for row in results
        ),
    )


def print_mistakes(
    result: ExactResult, currency: str, advice_command: Callable[[Mistake], str], most: int
) -> None:
    if result.costliest:
        print()
        print_line(f"The positions that cost {result.name} most:")
    for one in result.costliest[:most]:
        verb = "takes" if one.choice == "deal" else "refuses"
        print_paragraph(
            f"In round {one.round} it {verb} {format_amount(one.offer, currency)}, where playing "
            f"on is worth {format_estimate(one.play_on, currency)}. It gets there in one game in "
            f"{1 / one.chance:,.0f}, and that is {100 * one.share_of_regret:.2g}% of its regret.",
            "  - ",
        )
        print_line(f"    {advice_command(one)}")


def amounts_of(mistake: Mistake) -> list[float]:
    return [to_units(int(cents)) for cents in mistake.prizes]


def judged_by(taste: Taste, currency: str) -> str:
    return f"at risk {taste.risk:g} and wealth of {format_amount(taste.wealth, currency)}"


def print_curve(curve: Curve, taste: Taste, currency: str) -> None:
    ends = [end for point in curve.points for end in _ends(point)]
    least, span = min(ends), (max(ends) - min(ends)) or 1

    def drawn(point: Point) -> str:
        low, at, high = (round((x - least) / span * (_CURVE_WIDTH - 1)) for x in _ends(point))
        return ("·" * low + "─" * (at - low) + "●" + "─" * (high - at)).ljust(_CURVE_WIDTH, "·")

    figure = f"the sure amount {judged_by(taste, currency)}" if taste.risk else "the mean"
    is_sampled, decimals = curve.points[0].low is not None, 0 if max(ends) >= 1000_00 else 2
    best = next(point for point in curve.points if point.name == curve.best)

    def figures(point: Point) -> list[str]:
        low, value, high = (f"{cents / 100:,.{decimals}f}" for cents in _ends(point))
        return [value, low, high] if is_sampled else [value]

    def mark(point: Point) -> str:
        if point is best:
            return "best"
        return "=" if point.name in curve.as_good else ""

    title = f"{curve.spec}: {figure}, in {currency}"
    headings = ["Setting", "", "Sure amount" if taste.risk else "Mean"]
    if is_sampled:
        title += ", with its 95% interval"
        headings += ["From", "To"]
    print_paragraph(f"{title}.")
    print()
    print_table(
        [*headings, ""],
        (
            [f"{point.setting:,.12g}", drawn(point), *figures(point), mark(point)]
            for point in curve.points
        ),
        left=2,
    )
    print()
    verdict = f"The best setting is {curve.best}."
    if curve.as_good:
        verdict += " Those marked = cannot be told from it."
    if taste.risk > 0 and _ends(best)[0] < best.value / 2:
        verdict += (
            " At this taste, rare small prizes decide the figure, and these games cannot pin it "
            "down. Try --exact, or some --wealth."
        )
    if fresh := curve.fresh:
        value = (fresh.certainty_equivalent if taste.risk else None) or fresh.mean
        verdict += (
            " Picking the best of many flatters it, so it was played again on fresh games, where "
            f"it got {format_estimate(value, currency)}."
        )
    if len(curve.points) > 1 and curve.best in (curve.points[0].name, curve.points[-1].name):
        verdict += " It is at an end of the range, so a wider range may hold a better one."
    print_paragraph(verdict)


def _ends(point: Point) -> tuple[float, float, float]:
    low, high = (point.value if end is None else end for end in (point.low, point.high))
    return low, point.value, high

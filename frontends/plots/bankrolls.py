"""A fan chart of what purses hold as the hands go by."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from frontends.plots.figure import COLOURS, drawable, figure, short_money
from sims.cards.bankroll import BankrollStudy
from sims.cards.simulate import CardResult

_BANDS = ((5, 95, 0.15, "9 purses in 10"), (25, 75, 0.35, "half of them"))


def plot_bankrolls(results: Sequence[CardResult], study: BankrollStudy, path: Path) -> None:
    across = len({result.dealer for result in results})
    down, hands = ceil(len(results) / across), study.checkpoints
    with figure(path, 6 * across, 3.4 * down + 0.6) as drawing:
        rows = zip(results, study.odds, study.percentiles, strict=True)
        for place, (result, odds, percentiles) in enumerate(rows, 1):
            axes = drawing.add_subplot(down, across, place)
            for low, high, depth, label in _BANDS:
                edges = percentiles[low], percentiles[high]
                axes.fill_between(hands, *edges, color=COLOURS[0], alpha=depth, lw=0, label=label)
            axes.plot(hands, percentiles[50], color=COLOURS[0], label="the median")
            axes.axhline(odds.bankroll, color=COLOURS[1], linestyle="--", lw=1, label="the start")
            ruin = odds.ruin if odds.exact_ruin is None else odds.exact_ruin
            ahead = odds.ahead if odds.exact_ahead is None else odds.exact_ahead
            title = f"{result.game}, {result.dealer}: {ruin:.1%} go broke, {ahead:.1%} end ahead"
            axes.set_title(drawable(title))
            axes.set_xlabel("hands")
            axes.set_ylim(bottom=0)
            axes.yaxis.set_major_formatter(short_money(result.currency))
        drawing.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4)

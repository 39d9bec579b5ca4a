"""A tournament: the means, the spread of winnings, when each bot deals, and each sweep's curve."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

from engine.core.game import Rules
from frontends.plots.figure import COLOURS, MARKERS, drawable, figure, short_money
from sims.bot_studies.played import BotStudy
from sims.bot_studies.sweeps import Curve
from sims.taste import Taste


def plot_standings(study: BotStudy, path: Path) -> None:
    table, rules = study.table, study.tournament.setup.rules
    money = short_money(rules.currency)
    with figure(path, 14, max(4.5, 0.35 * len(table))) as drawing:
        means, spreads, *rounds = drawing.subplots(1, 3 if table[0].deal_rates else 2)
        drawing.suptitle(drawable(f"{rules.name}: {table[0].games:,} games each"))
        for place, row in enumerate(table):
            colour, marker = COLOURS[place % len(COLOURS)], MARKERS[place % len(MARKERS)]
            reach = (row.mean_high or row.mean) - row.mean
            means.errorbar(row.mean, place, xerr=reach, color=colour, marker=marker, capsize=4)
            spreads.step(*study.at_least[row.name], color=colour, label=drawable(row.name))
            for axes in rounds:
                axes.plot(
                    range(1, len(row.deal_rates) + 1),
                    np.cumsum(row.deal_rates),
                    color=colour,
                    marker=marker,
                )
        means.set_yticks(range(len(table)), [drawable(row.name) for row in table])
        means.set_ylim(len(table) - 0.5, -0.5)
        means.set_title("Mean winnings, with 95% intervals")
        spreads.set_title("Chance of winning at least this much")
        spreads.legend()
        for axes in (means, spreads):
            axes.xaxis.set_major_locator(MaxNLocator(5))
            axes.xaxis.set_major_formatter(money)
        for axes in (spreads, *rounds):
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        for axes in rounds:
            axes.set_title("Share of games dealt by each round")
            axes.set_xlabel("round")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def plot_curves(curves: Sequence[Curve], rules: Rules, taste: Taste, path: Path) -> None:
    with figure(path, 7 * len(curves), 4.8) as drawing:
        drawing.suptitle(drawable(rules.name))
        (panels,) = drawing.subplots(1, len(curves), squeeze=False, sharey=True)
        for axes, curve in zip(panels, curves, strict=True):
            points = curve.points
            settings = [point.setting for point in points]
            axes.plot(settings, [point.value for point in points], color=COLOURS[0], marker=".")
            if points[0].low is not None:
                lows, highs = zip(*((point.low, point.high) for point in points), strict=True)
                axes.fill_between(settings, lows, highs, alpha=0.2, label="95% interval")
            best = next(point for point in points if point.name == curve.best)
            label = drawable(f"best: {best.name}")
            axes.plot(best.setting, best.value, "*", color=COLOURS[1], markersize=15, label=label)
            axes.set_title(drawable(curve.spec))
            axes.set_xlabel("setting")
            axes.yaxis.set_major_formatter(short_money(rules.currency))
            axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.14), ncols=2)
        panels[0].set_ylabel(
            f"sure amount at risk {taste.risk:g}" if taste.risk else "mean winnings"
        )

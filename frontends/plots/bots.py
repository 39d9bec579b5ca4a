"""A tournament: the means, the spread of winnings, and when each bot deals."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

from engine.core.game import Rules
from engine.words.text import printable
from frontends.plots.figure import COLOURS, MARKERS, figure, short_money
from sims.tournaments.standings import Standing
from sims.tournaments.tournament import Totals


def plot_standings(table: Sequence[Standing], totals: Totals, rules: Rules, path: Path) -> None:
    money = short_money(rules.currency)
    with figure(path, 14, max(4.5, 0.35 * len(table))) as drawing:
        means, spreads, *rounds = drawing.subplots(1, 3 if table[0].deal_rates else 2)
        drawing.suptitle(printable(f"{rules.name}: {table[0].games:,} games each"))
        for place, row in enumerate(table):
            colour, marker = COLOURS[place % len(COLOURS)], MARKERS[place % len(MARKERS)]
            reach = (row.mean_high or row.mean) - row.mean
            means.errorbar(row.mean, place, xerr=reach, color=colour, marker=marker, capsize=4)
            spread = totals.tallies[row.name].spread
            at_least = np.cumsum(spread.weights[::-1])[::-1] / row.games
            spreads.step(spread.amounts, at_least, color=colour, label=printable(row.name))
            for axes in rounds:
                axes.plot(
                    range(1, len(row.deal_rates) + 1),
                    np.cumsum(row.deal_rates),
                    color=colour,
                    marker=marker,
                )
        means.set_yticks(range(len(table)), [printable(row.name) for row in table])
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

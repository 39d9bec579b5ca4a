"""The games compared, and each estimate closing in on its exact value."""

from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.ticker import NullFormatter, PercentFormatter

from engine.amounts.cents import in_units
from frontends.plots.bankrolls import plot_bankrolls
from frontends.plots.figure import COLOURS, drawable, figure, short_count
from sims.cards.simulate import CardResult, CardStudy

_ACROSS = 3


def plot_card_study(study: CardStudy, path: Path) -> None:
    if study.bankrolls:
        plot_bankrolls(study.results, study.bankrolls, path)
    else:
        _plot_results(study, path)


def _plot_results(study: CardStudy, path: Path) -> None:
    games = list(dict.fromkeys(result.game for result in study.results))
    dealers = list(dict.fromkeys(result.dealer for result in study.results))
    colours = {dealer: COLOURS[place % len(COLOURS)] for place, dealer in enumerate(dealers)}
    down = ceil(len(games) / _ACROSS)
    heights = (1.6 + 0.4 * len(games), 2.6 * down + 0.4)
    with figure(path, 12, sum(heights)) as drawing:
        grid = drawing.add_gridspec(2, 1, height_ratios=heights)
        top, bottom = drawing.add_subfigure(grid[0]), drawing.add_subfigure(grid[1])
        chance, money = top.subplots(1, 2, sharey=True)
        _compare(chance, study.results, games, colours, "Chance of a win", lambda r: r.win_rate)
        _compare(
            money,
            study.results,
            games,
            colours,
            "The player's gain, as a share of the stake",
            lambda r: -r.house_edge,
        )
        chance.invert_yaxis()
        top.legend(*chance.get_legend_handles_labels(), title="Dealer", loc="outside right upper")
        bottom.suptitle(
            "Mean payout as the plays grow, with its 95% interval. The exact value is dashed."
        )
        for place, game in enumerate(games, 1):
            axes = bottom.add_subplot(down, min(_ACROSS, len(games)), place)
            axes.set_title(drawable(game))
            for history in study.histories:
                if history[0].game == game:
                    _converge(axes, in_units(tuple(history)), colours[history[0].dealer])


def _compare(
    axes: Axes,
    results: Sequence[CardResult],
    games: list[str],
    colours: dict[str, str],
    title: str,
    measure: Callable[[CardResult], float],
) -> None:
    thickness = 0.8 / len(colours)
    for slot, (dealer, colour) in enumerate(colours.items()):
        rows = [result for result in results if result.dealer == dealer]
        places = [games.index(row.game) - 0.4 + thickness * (slot + 0.5) for row in rows]
        bars = axes.barh(places, list(map(measure, rows)), thickness, color=colour, label=dealer)
        axes.bar_label(bars, fmt="{:.1%}", padding=3, fontsize=8)
    axes.set_yticks(range(len(games)), list(map(drawable, games)))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.axvline(0, color="black", linewidth=0.8)
    axes.grid(axis="y", visible=False)
    axes.margins(x=0.15)
    axes.set_title(title)


def _converge(axes: Axes, history: Sequence[CardResult], colour: str) -> None:
    plays = [point.plays for point in history]
    lows, highs = [p.mean_payout_low for p in history], [p.mean_payout_high for p in history]
    axes.plot(
        plays,
        [point.mean_payout for point in history],
        color=colour,
        marker="." if len(plays) == 1 else "",
    )
    if (exact := history[-1].exact_mean_payout) is not None:
        axes.axhline(float(exact), color=colour, linestyle="--", linewidth=1)
    axes.fill_between(plays, lows, highs, color=colour, alpha=0.15, linewidth=0)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(short_count)
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_xlabel("plays")
    axes.set_ylabel(drawable(history[0].currency))

"""Each player's range of risk aversion, with the boldest at the top, and the group's mean."""

from math import inf
from pathlib import Path
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from engine.games.briefcases.edition import Edition
from frontends.plots.figure import COLOURS, drawable, figure
from frontends.reports.fits import about_population
from sims.recordings.fit_players import PlayerFits, PlayerRisk

_MOST_NAMED, _LONGEST_LABEL = 200, 28
_FITS = {"color": COLOURS[0], "linewidth": 3, "label": "fits every choice"}
_WAVERS = {"color": COLOURS[1], "linewidth": 2, "linestyle": ":", "label": "choices disagree"}


def plot_player_fits(fit: PlayerFits, edition: Edition, path: Path) -> None:
    players, group = sorted(fit.players, key=_middle), fit.population
    left, right = _limits(fit)
    with figure(path, 9, 2.6 + 0.22 * min(len(players), _MOST_NAMED)) as drawing:
        axes = drawing.subplots()
        drawing.suptitle(drawable(f"{edition.name}: each player's taste for risk"), weight="bold")
        axes.set_title(fill(about_population(group), 90), weight="normal")
        for place, player in enumerate(players):
            _draw_range(axes, place, player, left, right)
        kinds = {player.consistent for player in players}
        keys: list[Any] = [Line2D([], [], **_style(kind)) for kind in sorted(kinds)[::-1]]
        if any(not left <= end <= right for player in players for end in _ends(player)):
            keys.append(Line2D([], [], color="#666666", marker=">", label="goes on past the edge"))
        if group.mean is not None and group.mean_low is not None and group.mean_high is not None:
            band = axes.axvspan(group.mean_low, group.mean_high, color=COLOURS[2], alpha=0.15)
            band.set_label("group's mean, with its 95% interval")
            keys.append(band)
            axes.axvline(group.mean, color=COLOURS[2])
        names = [drawable(player.player[:_LONGEST_LABEL]) for player in players]
        names = names if len(names) <= _MOST_NAMED else []
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(players) - 0.4, -0.6)
        axes.set_xlim(left, right)
        axes.set_xlabel(
            drawable(
                f"risk aversion, with wealth of {edition.money(fit.wealth)} "
                "(0 is neutral, and more is more cautious)"
            )
        )
        drawing.legend(handles=keys, loc="outside lower center", ncols=len(keys))


def _draw_range(axes: Axes, place: int, player: PlayerRisk, left: float, right: float) -> None:
    style, ends = _style(player.consistent), _ends(player)
    shown = np.clip(ends, left, right)
    axes.plot(shown, [place, place], **style)
    for end, at in zip(ends, shown, strict=True):
        marker = "<" if end < left else ">" if end > right else "|"
        axes.plot(at, place, marker, color=style["color"], markeredgewidth=2, clip_on=False)


def _style(is_consistent: bool) -> dict[str, Any]:
    return _FITS if is_consistent else _WAVERS


def _ends(player: PlayerRisk) -> list[float]:
    low, high = player.risk_low, player.risk_high
    return sorted([-inf if low is None else low, inf if high is None else high])


def _middle(player: PlayerRisk) -> tuple[float, float]:
    """Ranges with no lower end come first, and those with no upper end last."""
    low, high = _ends(player)
    if low == -inf:
        return -inf, high
    return (low + high) / 2, low


def _limits(fit: PlayerFits) -> tuple[float, float]:
    """A few extreme bounds must not squeeze all the others."""
    bounds = [end for player in fit.players for end in _ends(player) if abs(end) < inf]
    shown = [0, 1, fit.population.mean_low or 0, fit.population.mean_high or 0]
    left, right = min(shown), max(shown)
    if bounds:
        lower, upper = np.percentile(bounds, [25, 75])
        reach = max(3, 3 * (upper - lower))
        left = min(left, max(min(bounds), lower - reach))
        right = max(right, min(max(bounds), upper + reach))
    margin = (right - left) / 12
    return left - margin, right + margin

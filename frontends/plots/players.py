"""Each player's risk aversion and its interval, the boldest at the top, and the group's mean."""

from pathlib import Path
from textwrap import fill
from typing import Any

import numpy as np
from attrs import evolve
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from engine.games.briefcases.edition import Edition
from frontends.plots.figure import COLOURS, drawable, figure
from frontends.printing.fits import about_population
from sims.fitting.fit_players import PlayerFits, PlayerRisk

_MOST_NAMED, _LONGEST_LABEL = 200, 28
_FITS = {"color": COLOURS[0], "linewidth": 2, "label": "95% interval"}
_SLIPPED = {"color": COLOURS[1], "linewidth": 2, "linestyle": ":", "label": "the same, with a slip"}


def plot_player_fits(fit: PlayerFits, edition: Edition, path: Path) -> None:
    players, group = sorted(fit.players, key=lambda player: player.risk), fit.population
    left, right = _limits(fit)
    with figure(path, 9, 2.6 + 0.22 * min(len(players), _MOST_NAMED)) as drawing:
        axes = drawing.subplots()
        drawing.suptitle(drawable(f"{edition.name}: each player's taste for risk"), weight="bold")
        axes.set_title(fill(about_population(group), 90), weight="normal")
        for place, player in enumerate(players):
            _draw_player(axes, place, player, left, right)
        kinds = {player.consistent for player in players}
        keys: list[Any] = [Line2D([], [], color=COLOURS[0], marker="o", ls="", label="estimate")]
        keys += [Line2D([], [], **_style(kind)) for kind in sorted(kinds)[::-1]]
        if any(player.risk_low < left or player.risk_high > right for player in players):
            keys.append(Line2D([], [], color="#666666", marker=">", label="past the edge"))
        if group.mean is not None and group.mean_low is not None and group.mean_high is not None:
            band = axes.axvspan(group.mean_low, group.mean_high, color=COLOURS[2], alpha=0.15)
            band.set_label("group's mean and its interval")
            keys.append(band)
            axes.axvline(group.mean, color=COLOURS[2])
        names = [drawable(_shortened(player)) for player in players]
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


def _draw_player(axes: Axes, place: int, player: PlayerRisk, left: float, right: float) -> None:
    style, ends = _style(player.consistent), (player.risk_low, player.risk_high)
    axes.plot(np.clip(ends, left, right), [place, place], **style)
    axes.plot(player.risk, place, "o", color=style["color"])
    for end in ends:
        marker, at = "<" if end < left else ">" if end > right else "|", np.clip(end, left, right)
        axes.plot(at, place, marker, color=style["color"], markeredgewidth=2, clip_on=False)


def _style(is_consistent: bool) -> dict[str, Any]:
    return _FITS if is_consistent else _SLIPPED


def _shortened(player: PlayerRisk) -> str:
    return evolve(player, player=player.player[:_LONGEST_LABEL]).label


def _limits(fit: PlayerFits) -> tuple[float, float]:
    """The ends of the axis, chosen so that a few extreme intervals do not squeeze the others."""
    ends = [end for player in fit.players for end in (player.risk_low, player.risk_high)]
    shown = [0, 1, fit.population.mean_low or 0, fit.population.mean_high or 0]
    lower, upper = np.percentile(ends, [25, 75])
    reach = max(3, 3 * (upper - lower))
    left = min(*shown, max(min(ends), lower - reach))
    right = max(*shown, min(max(ends), upper + reach))
    margin = (right - left) / 12
    return left - margin, right + margin

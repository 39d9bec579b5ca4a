"""Each sweep as a curve, with its interval and its best setting."""

from collections.abc import Sequence
from pathlib import Path

from engine.core.game import Rules
from engine.words.text import printable
from frontends.plots.figure import COLOURS, figure, short_money
from sims.bot_studies.sweeps import Curve
from sims.taste import Taste


def plot_curves(curves: Sequence[Curve], rules: Rules, taste: Taste, path: Path) -> None:
    with figure(path, 7 * len(curves), 4.8) as drawing:
        drawing.suptitle(printable(rules.name))
        (panels,) = drawing.subplots(1, len(curves), squeeze=False, sharey=True)
        for axes, curve in zip(panels, curves, strict=True):
            points = curve.points
            settings = [point.setting for point in points]
            axes.plot(settings, [point.value for point in points], color=COLOURS[0], marker=".")
            if points[0].low is not None:
                lows, highs = zip(*((point.low, point.high) for point in points), strict=True)
                axes.fill_between(settings, lows, highs, alpha=0.2, label="95% interval")
            best = next(point for point in points if point.name == curve.best)
            label = printable(f"best: {best.name}")
            axes.plot(best.setting, best.value, "*", color=COLOURS[1], markersize=15, label=label)
            axes.set_title(printable(curve.spec))
            axes.set_xlabel("setting")
            axes.yaxis.set_major_formatter(short_money(rules.currency))
            axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.14), ncols=2)
        panels[0].set_ylabel(
            f"sure amount at risk {taste.risk:g}" if taste.risk else "mean winnings"
        )

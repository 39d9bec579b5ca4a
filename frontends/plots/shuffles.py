"""Where each shuffle puts the top prize."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.ticker import MaxNLocator, PercentFormatter

from engine.core.dealer import SHUFFLES
from frontends.plots.figure import COLOURS, figure
from sims.shuffles import Landing


def plot_landings(landings: Sequence[Landing], path: Path) -> None:
    with figure(path, 12, 4) as drawing:
        drawing.suptitle(
            f"How often the top prize lands in each case, in {landings[0].plays:,} shuffles"
        )
        for name, axes in zip(
            SHUFFLES, drawing.subplots(1, len(SHUFFLES), sharey=True), strict=True
        ):
            rows = [landing for landing in landings if landing.shuffle == name]
            cases = [row.case for row in rows]
            axes.bar(cases, [row.rate for row in rows], color=COLOURS[5], label="measured")
            axes.plot(
                cases, [float(row.exact_rate) for row in rows], ".", color=COLOURS[7], label="exact"
            )
            axes.axhline(
                1 / len(rows), color=COLOURS[1], linestyle="--", linewidth=1, label="no bias"
            )
            axes.set_title(name)
            axes.set_xlabel("case")
            axes.set_xlim(0.3, len(rows) + 0.7)
            axes.grid(axis="x", visible=False)
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        drawing.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3)

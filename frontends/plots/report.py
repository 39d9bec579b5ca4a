"""A report's chart, as the screens draw it."""

import textwrap
from pathlib import Path

import numpy as np

from frontends.plots.figure import COLOURS, drawable, figure
from frontends.screens.toolkit.report import Chart, Report

_COLOURS = dict(zip(("main", "bad", "good", "close", "offer"), COLOURS, strict=False))
_MARKERS = {"✓": "o", "◆": "D", "▲": "^", "■": "s"}


def plot_report(report: Report, path: Path) -> None:
    chart = report.chart or Chart((), ("", ""))
    with figure(path, 10, 5.6) as drawing:
        axes = drawing.subplots()
        drawing.suptitle(textwrap.fill(drawable(report.headline), 80), fontweight="bold")
        axes.set_title(drawable(report.lines[0] if report.lines else ""), fontweight="normal")
        for series in (one for one in chart.series if one.points):
            style = "-" if series.is_line else ":"
            axes.plot(
                *np.transpose(series.points), style, color=_COLOURS[series.role], label=series.name
            )
        in_legend = set[str]()
        for mark in chart.marks:
            name = None if mark.name in in_legend else mark.name
            in_legend.add(mark.name)
            colour = _COLOURS[mark.role]
            axes.plot(*mark.place, _MARKERS[mark.shape], color=colour, markersize=10, label=name)
            axes.annotate(mark.label, mark.place, (0, 10), textcoords="offset points", ha="center")
        axes.set_yticks(np.linspace(1, 0, len(chart.y_labels)), map(drawable, chart.y_labels))
        axes.set_xticks([x for x, _ in chart.x_labels], [label for _, label in chart.x_labels])
        if chart.series:
            drawing.legend(loc="outside lower center", ncols=6)

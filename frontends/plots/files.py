"""Checking where a chart will go, before there is one and without importing Matplotlib."""

from pathlib import Path

from engine.errors import BadRequest
from engine.extras import require
from engine.store.output_files import check_writable
from engine.words.text import listed

FORMATS = (".png", ".svg", ".pdf")


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise BadRequest(f"--plot takes a file that ends in {listed(FORMATS, 'or')}, not {path}.")
    require("matplotlib", "plot", "--plot")
    check_writable(path)

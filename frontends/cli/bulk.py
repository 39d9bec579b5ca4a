"""What the simulating commands share: their flags, their runner and their files."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import attrs
import click

from engine.store.files import check_writable
from engine.store.spreadsheet_writer import write_rows
from frontends.cli import options
from frontends.cli.output import print_json, tell
from frontends.cli.progress import Progress
from frontends.plots.files import check_plot_path
from sims.runner import Runner

workers = click.option(
    "--workers",
    metavar="N",
    type=click.IntRange(1, 1024),
    help="How many processes. By default every core, if the job is big enough to gain.",
)
cluster = click.option(
    "--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address."
)
csv_file = click.option(
    "--csv", "csv_file", metavar="FILE", type=options.PATH, help="Write the rows here too."
)
plot = click.option(
    "--plot", metavar="FILE", type=options.PATH, help="Draw charts: a .png, .svg or .pdf."
)


def check_outputs(csv_file: Path | None, plot: Path | None) -> None:
    if plot:
        check_plot_path(plot)
    if csv_file:
        check_writable(csv_file)


@contextmanager
def running(what: str, workers: int | None, cluster: str | None = None) -> Iterator[Runner]:
    with Progress(what) as progress:
        if cluster is None:
            yield Runner(workers, on_progress=progress)
            return
        from sims.cluster import cluster_runner

        with cluster_runner(cluster, progress) as runner:
            yield runner


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """For a step whose length is not known."""
    if sys.stderr.isatty():
        print(f"{what}...", end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        if sys.stderr.isatty():
            print(" " * (len(what) + 3), end="\r", file=sys.stderr, flush=True)


def plain_rows(results: Sequence[Any]) -> list[dict[str, object]]:
    """Fractions become text, as in "8/17"."""

    def plain(_: object, __: object, value: object) -> object:
        return str(value) if isinstance(value, Fraction) else value

    return [attrs.asdict(result, value_serializer=plain) for result in results]


def conclude(
    *,
    as_json: bool,
    fields: Mapping[str, object],
    show: Callable[[], None],
    rows: Sequence[Mapping[str, object]],
    csv_file: Path | None,
    finished: bool,
    draw: Callable[[], None] | None = None,
) -> None:
    if not finished:
        tell(
            "Interrupted. "
            + ("These are the figures so far." if rows else "Nothing was counted yet.")
        )
    if as_json:
        print_json({**fields, "finished": finished})
    else:
        show()
    if csv_file and rows:
        write_rows(csv_file, list(map(_flattened, rows)))
    if draw and rows:
        draw()
    if not finished:
        raise click.exceptions.Exit(130)


def _flattened(row: Mapping[str, object]) -> dict[str, object]:
    """A list becomes a numbered column for each of its items."""
    cells: dict[str, object] = {}
    for name, value in row.items():
        is_list = isinstance(value, list | tuple)
        items = value if isinstance(value, list | tuple) else [value]
        cells |= {f"{name}_{n}" if is_list else name: item for n, item in enumerate(items, 1)}
    return cells

"""What the simulating commands share: their flags, their runner and their files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import attrs
import click

from engine.amounts.parsing import parse_whole
from engine.core.header import checked_seed
from engine.errors import BadRequest
from engine.store.output_files import check_writable
from engine.store.sheets.writer import write_rows
from frontends.cli import options
from frontends.plots.files import check_plot_path
from frontends.printing.progress import progress
from frontends.printing.text import fields_of, print_json, print_message
from sims.parallel.runner import Runner

_FLAGS = (
    options.seed,
    click.option(
        "--workers",
        metavar="N",
        type=click.IntRange(1, 1024),
        help="How many processes. By default every core, if the job is big enough to gain.",
    ),
    click.option("--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address."),
    options.as_json,
    click.option(
        "--csv", "csv_file", metavar="FILE", type=options.PATH, help="Write the rows here too."
    ),
    options.plot,
)


def _count(text: object) -> int:
    """Reads a count as people type it: `1000000`, `1,000,000`, `1e6` or `1M`."""
    try:
        return parse_whole(str(text), 1, 10**15)
    except BadRequest as error:
        raise click.BadParameter(f"{error}. Write it as 1000000, 1e6 or 1M.") from None


def count_option(flag: str, **details: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(flag, metavar="N", type=_count, **details)


@attrs.frozen
class RunOptions:
    """Where a simulation runs, and where its results go."""

    seed: int = attrs.field(converter=checked_seed)
    workers: int | None
    cluster: str | None
    as_json: bool
    csv_file: Path | None
    plot: Path | None

    def check_files(self) -> None:
        """Checks that the output files can be written, before a run that may be long."""
        if self.plot:
            check_plot_path(self.plot)
        if self.csv_file:
            check_writable(self.csv_file)

    @contextmanager
    def running(self, what: str) -> Iterator[Runner]:
        self.check_files()
        with progress(what) as on_progress:
            if self.cluster is None:
                yield Runner(self.workers, on_progress=on_progress)
                return
            from sims.parallel.cluster import cluster_runner

            with cluster_runner(self.cluster, on_progress) as runner:
                yield runner

    def conclude(
        self,
        name: str,
        results: Sequence[Any],
        *,
        finished: bool,
        show: Callable[[], None],
        draw: Callable[[Path], None],
        **more_fields: object,
    ) -> None:
        """Prints, saves and draws the results. In JSON they are called `name`."""
        rows = list(map(fields_of, results))
        if not finished:
            print_message(
                "Interrupted. "
                + ("These are the figures so far." if rows else "Nothing was counted yet.")
            )
        if self.as_json:
            print_json({"seed": self.seed, name: rows, **more_fields, "finished": finished})
        elif rows:
            show()
        if self.csv_file and rows:
            write_rows(self.csv_file, list(map(_flattened, rows)))
        if self.plot and rows:
            draw(self.plot)
        if not finished:
            raise click.exceptions.Exit(130)


def flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the shared flags, which it gets together as `job`."""

    @wraps(command)
    def with_job(**given: Any) -> None:
        job = RunOptions(**{name: given.pop(name) for name in attrs.fields_dict(RunOptions)})
        command(job=job, **given)

    decorated: Callable[..., None] = with_job
    for flag in reversed(_FLAGS):
        decorated = flag(decorated)
    return decorated


def _flattened(row: Mapping[str, object]) -> dict[str, object]:
    """A row for a spreadsheet, with a column for each number in a list, and no nested rows."""
    cells: dict[str, object] = {}
    for name, value in row.items():
        is_list = isinstance(value, list | tuple)
        items = value if isinstance(value, list | tuple) else [value]
        cells |= {
            f"{name}_{n}" if is_list else name: item
            for n, item in enumerate(items, 1)
            if not isinstance(item, dict)
        }
    return cells

"""Real games into logs, and logs into a table, from a program."""

from functools import partial
from typing import TYPE_CHECKING, Any

from frontends.api.arguments import (
    Amount,
    FileName,
    GameName,
    Logs,
    log_paths,
    path_of,
    setup_of,
    taste_of,
)

if TYPE_CHECKING:
    from sims.recordings.importing import Imported


def import_games(game: GameName, file: FileName, out: FileName) -> "Imported":
    """Write a log in the folder `out` for each game of a spreadsheet that keeps the rules."""
    from sims.recordings import importing

    return importing.import_games(setup_of(game), path_of("file", file), path_of("out", out))


def decisions(logs: Logs, *, wealth: Amount = 0) -> list[dict[str, Any]]:
    """A row for each answered offer, as `export` writes them, with its `break_even_risk`.

    If that takes more than a second, it shows its progress on standard error.
    """
    from frontends.printing.progress import progress
    from sims.recordings.decisions import rows_with_break_even
    from sims.recordings.export_tables import table_of_games

    rows_of = partial(rows_with_break_even, wealth=taste_of(0, wealth, None).wealth)
    with progress("Finding break-even risks") as on_progress:
        return table_of_games(log_paths("logs", logs), rows_of, on_progress).rows

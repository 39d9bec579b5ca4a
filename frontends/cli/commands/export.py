from pathlib import Path

import click

from engine.errors import BadRequest, DealhouseError
from engine.store.home import expand_logs
from engine.store.output_files import check_writable
from engine.store.sheets.writer import write_rows
from frontends.cli import options
from frontends.printing.text import counted, print_json, print_paragraph
from sims.recordings.export_tables import table_of_games, table_of_marks
from sims.recordings.exporting import decision_rows, event_rows


@click.command("export", epilog=options.example("export uk-games/ --out decisions.csv"))
@options.logs
@click.option(
    "--out", metavar="FILE", type=options.PATH, required=True, help="A .csv, .tsv or .xlsx file."
)
@click.option(
    "--layout",
    type=click.Choice(["decisions", "events", "marks"], case_sensitive=False),
    default="decisions",
    help="A row for each answered offer (the default), the events that `import` reads, "
    "or the marks of a quiz show.",
)
@options.as_json
def command(logs: tuple[Path, ...], out: Path, layout: str, as_json: bool) -> None:
    """Write games of Deal or No Deal to a spreadsheet.

    Each LOG is a file or a folder of them. What-ifs are left out.
    """
    if out.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise BadRequest(f"--out takes a file that ends in .csv, .tsv or .xlsx, not {out}.")
    check_writable(out)
    paths = expand_logs(logs, with_shows=layout == "marks")
    if layout == "marks":
        rows, games = table_of_marks(paths)
    else:
        rows, games = table_of_games(paths, event_rows if layout == "events" else decision_rows)
    if not games:
        raise DealhouseError("These logs hold nothing to export.")
    left_out = 0 if layout == "marks" else len(paths) - games
    write_rows(out, rows)
    if as_json:
        print_json({"rows": len(rows), "exported": games, "left_out": left_out})
        return
    print_paragraph(f"{counted(len(rows), 'row')} from {counted(games, 'game')} written to {out}.")
    if left_out:
        print_paragraph(
            f"Left out as what-ifs, copies, or games with no row to write: {left_out:,}."
        )

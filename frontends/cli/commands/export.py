from itertools import groupby
from operator import itemgetter
from pathlib import Path

import click

from engine.errors import BadFile, BadRequest, DealhouseError
from engine.hosting.saved_shows import read_show
from engine.hosting.spreadsheets import mark_rows
from engine.store.home import expand_logs, is_show_file
from engine.store.logs.reader import read_log
from engine.store.output_files import check_writable
from engine.store.sheets.writer import write_rows
from frontends.cli import options
from frontends.reports.printing import counted, print_json, print_message, print_paragraph
from sims.recordings.exporting import decision_rows, event_rows
from sims.recordings.sample import counts_as_data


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

    Each LOG is a file or a folder of them. Forks are left out.
    """
    if out.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise BadRequest(f"--out takes a file that ends in .csv, .tsv or .xlsx, not {out}.")
    check_writable(out)
    rows_of = event_rows if layout == "events" else decision_rows
    paths, games = expand_logs(logs), []
    marks_by_show: dict[str, list[dict[str, object]]] = {}
    for path in paths:
        if layout == "marks" and is_show_file(path):
            by_game = groupby(mark_rows(read_show(path).file.show.state), itemgetter("game"))
            games += [list(marks) for _number, marks in by_game]
            continue
        table = read_log(path).table
        rows = []
        if layout != "marks":
            rows = list(rows_of(table)) if counts_as_data(table.header) else []
        elif show := table.header.show:
            if show.id not in marks_by_show:
                marks_by_show[show.id] = _marks_of_show(path)
            rows = [row for row in marks_by_show[show.id] if row["game"] == show.number]
        if rows:
            games.append(rows)
    if not games:
        raise DealhouseError("These logs hold nothing to export.")
    all_rows, left_out = [row for rows in games for row in rows], max(0, len(paths) - len(games))
    write_rows(out, all_rows)
    if as_json:
        print_json({"rows": len(all_rows), "exported": len(games), "left_out": left_out})
        return
    print_paragraph(
        f"{counted(len(all_rows), 'row')} from {counted(len(games), 'game')} written to {out}."
    )
    if left_out:
        print_paragraph(f"Left out as forks, unfinished or other games: {left_out:,}.")


def _marks_of_show(log: Path) -> list[dict[str, object]]:
    try:
        return mark_rows(read_show(log).file.show.state)
    except BadFile as error:
        print_message(f"Skipped {error}")
        return []

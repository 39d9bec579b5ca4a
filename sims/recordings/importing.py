"""From a spreadsheet of real games to ordinary logs."""

import os
import re
from pathlib import Path

from attrs import frozen

from engine.core.header import Setup
from engine.errors import BadFile
from engine.games.briefcases.edition import edition_of
from engine.store.logs.writer import LogWriter
from engine.store.sheets.reader import read_sheets
from engine.store.sheets.sheet import key_of
from engine.words.text import quoted
from sims.parallel.runner import OnProgress
from sims.recordings import by_event, by_offer
from sims.recordings.playing import play_record
from sims.recordings.records import ID_HEADINGS, BadRecord, Readers

_LONGEST_ID = 80
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


@frozen
class Refusal:
    game: str
    row: int
    reason: str


@frozen
class Imported:
    imported: int
    refused: int
    refusals: tuple[Refusal, ...]


def import_games(
    setup: Setup, path: Path, folder: Path, on_progress: OnProgress | None = None
) -> Imported:
    edition_of(setup.rules)  # refuses any other kind of game
    games = _games_in(setup, path)
    refusals = []
    for done, (name, read) in enumerate(games.items(), 1):
        try:
            record = read()
            log = folder / _file_name(name, record.steps[0].row)
            if os.path.lexists(log):
                raise BadRecord(record.steps[0].row, f"{log} already exists, and was left as it is")
            table = play_record(setup, name, record, path.name)
            LogWriter.create(log, table.header, table.recorded_moves).close()
        except BadRecord as error:
            refusals.append(Refusal(name, error.row, error.cause))
        if on_progress:
            on_progress(done / len(games))
    return Imported(len(games) - len(refusals), len(refusals), tuple(refusals))


def _games_in(setup: Setup, path: Path) -> Readers:
    """Finds the games of this board. A workbook may also have sheets for other countries."""
    games: Readers = {}
    faults = []
    for sheet in read_sheets(path, _is_heading):
        layout = by_event if by_event.fits(set(map(key_of, sheet.headings.cells))) else by_offer
        try:
            found = layout.readers(sheet, setup.rules)
        except BadRecord as error:
            faults.append(f"{sheet.name} row {error.row}: {error.cause}".strip())
            continue
        if twice := sorted(found.keys() & games.keys()):
            raise BadFile(path, f"the game {quoted(twice[0])} is on more than one sheet")
        games |= found
    if not games:
        expected = (
            "has no games under headings that are known. Expected game, event, case and amount, "
            "as in an export of events; "
            "or ID Number, Round, Deal / No Deal, Bank Offer and a column for each prize"
        )
        raise BadFile(path, faults[0] if faults else expected)
    return games


def _is_heading(cells: list[str]) -> bool:
    keys = set(map(key_of, cells))
    return not keys.isdisjoint(ID_HEADINGS) and (by_event.fits(keys) or by_offer.fits(keys))


def _file_name(name: str, row: int) -> str:
    if not 0 < len(name.encode(errors="replace")) <= _LONGEST_ID:
        raise BadRecord(row, f"expected a game id of 1 to {_LONGEST_ID} characters")
    safe = re.sub(r'^\.|[\\/:*?"<>|\x00-\x1f\x7f]', "_", name)
    return f"_{safe}.jsonl" if _DEVICES.match(safe) else f"{safe}.jsonl"

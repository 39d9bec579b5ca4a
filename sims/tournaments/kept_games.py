"""Saving some of a tournament's games as ordinary logs."""

import re
from pathlib import Path

from engine.store.logs.writer import LogWriter
from sims.tournaments.tournament import Totals, Tournament


def keep_logs(tournament: Tournament, totals: Totals, numbers: range, folder: Path) -> int:
    """For each bot that finished. Returns how many were written."""
    kept = 0
    for bot in tournament.bots:
        label = re.sub(r"[^\w.]+", "-", bot.name)[-40:].strip("-.")
        for number in numbers if bot.name in totals.tallies else ():
            table = tournament.match(bot).recorded(number)
            path = folder / f"{label}-{number}-{table.header.id[:6]}.jsonl"
            LogWriter.create(path, table.header, table.recorded_moves).close()
            kept += 1
    return kept

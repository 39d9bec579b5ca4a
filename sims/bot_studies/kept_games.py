"""Saving some of a tournament's games as ordinary logs."""

import re
from pathlib import Path

from engine.store.logs.writer import LogWriter
from sims.bot_studies.played import BotStudy


def keep_logs(study: BotStudy, most: int, folder: Path) -> int:
    """Saves the first games of each bot in the table, and returns how many were written."""
    tournament, ranked, kept = study.tournament, {row.name for row in study.table}, 0
    for bot in tournament.bots:
        if bot.name not in ranked:
            continue
        label = re.sub(r"[^\w.]+", "-", bot.name)[-40:].strip("-.")
        for number in study.games[:most]:
            table = tournament.match(bot).recorded(number)
            path = folder / f"{label}-{number}-{table.header.id[:6]}.jsonl"
            LogWriter.create(path, table.header, table.recorded_moves).close()
            kept += 1
    return kept

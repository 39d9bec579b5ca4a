"""The saved game that a command takes when it is given none."""

from pathlib import Path

from engine.store.logs.saved_games import latest_game
from engine.words.translation import _
from frontends.reports.printing import print_message


def latest_log(*, unfinished: bool = False) -> Path:
    return latest_game(
        unfinished=unfinished,
        on_skip=lambda error: print_message(_("Skipped {fault}", fault=error)),
    ).path

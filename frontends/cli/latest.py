"""The saved game that a command takes when it is given none."""

from pathlib import Path

from engine.errors import BadFile
from engine.hosting.saved_shows import latest_to_resume
from engine.store.logs.saved_games import latest_game
from engine.words.translation import _
from frontends.printing.text import print_message


def latest_log() -> Path:
    return latest_game(_tell_of_skip).path


def latest_unfinished() -> Path:
    """The path of the latest unfinished game's log, or of a show's file."""
    return latest_to_resume(_tell_of_skip)


def _tell_of_skip(error: BadFile) -> None:
    print_message(_("Skipped {fault}", fault=error))

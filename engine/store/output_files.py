"""Checking a file that results will be written to."""

import os
from pathlib import Path

from engine.errors import BadFile
from engine.store.files import CANNOT_WRITE, file_error
from engine.store.home import is_show_file, looks_like_log
from engine.words.translation import _


def check_writable(path: Path) -> None:
    """Checks before a long run that a file can be written, and leaves what is there alone."""
    is_new = not os.path.lexists(path)
    with file_error(path, CANNOT_WRITE):
        path.open("ab").close()
        if not is_new and (looks_like_log(path) or is_show_file(path)):
            raise BadFile(path, _("is a saved game, which is never overwritten"))
        if is_new:
            path.unlink()

"""Real games, where they are to be had. They belong to others, so they are not in the project."""

import os
from pathlib import Path

from tests.support.environments import PROJECT

SHOWS = Path(os.environ.get("DEALHOUSE_SHOWS", PROJECT.parent / "shared" / "shows"))
ABSENT = "the records of real games are not here; set DEALHOUSE_SHOWS to their folder"

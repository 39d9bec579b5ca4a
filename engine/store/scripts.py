"""Reading the Python file that a `FILE.py:NAME` names."""

from pathlib import Path

from engine.plugins.loading import Script
from engine.store.files import read_text

_MAX_BYTES = 1024 * 1024


def read_script(spec: str, usual_name: str) -> Script | None:
    """Reads the script that a spec names, if it names one. `FILE.py` means `FILE.py:usual_name`."""
    file, _, name = (f"{spec}:{usual_name}" if spec.lower().endswith(".py") else spec).rpartition(
        ":"
    )
    if not file.lower().endswith(".py"):
        return None
    return Script(Path(file), name, read_text(Path(file), _MAX_BYTES))

"""Hushing the system's libraries."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_system_messages() -> Iterator[None]:
    """Silences standard error, to which ALSA and Wayland write if they find no device."""
    if sys.platform == "win32":  # it has neither, and may have no standard error
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)

"""Hushing the system's libraries."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_system_messages() -> Iterator[None]:
    """Finding no device, ALSA and Wayland write straight to standard error."""
    with open(os.devnull, "wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)

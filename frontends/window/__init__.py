"""The window, on pygame or pygame-ce. All art is drawn, and all sound synthesised, in code."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the text
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SIGTERM would only close the window
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the first click would be lost

# pygame loads these if it can, for features that we do not use, and they double its start-up.
_UNWANTED = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_UNWANTED))  # type: ignore[arg-type]
try:
    import pygame  # noqa: F401
finally:
    for _name in _UNWANTED:
        del sys.modules[_name]

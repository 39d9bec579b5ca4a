"""Second environments, away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def new_environment(folder, *requirements, python=sys.executable):
    """Returns the folder of its programs."""
    subprocess.run([python, "-m", "venv", folder], check=True)
    pip(folder / "bin", "install", "-c", PROJECT / "requirements.lock", *requirements)
    return folder / "bin"


def pip(programs, *args):
    subprocess.run([programs / "python", "-m", "pip", "--quiet", *args], check=True)


def hide_the_display(monkeypatch):
    """Windows and macOS always have one, so there SDL is asked for a driver that it lacks."""
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    if sys.platform != "linux":
        monkeypatch.setenv("SDL_VIDEODRIVER", "none")


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)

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


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)

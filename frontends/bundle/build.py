"""Builds the program for this system in `build/`, and zips it in `dist/`."""

import os
import shutil
import sys
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.__main__ import run

from frontends.window.display import icon_of_size

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> None:
    work = Path("build", f"app-{SYSTEM}").resolve()
    work.mkdir(parents=True, exist_ok=True)
    pixels = pygame.image.tobytes(icon_of_size(256), "RGBA")
    Image.frombytes("RGBA", (256, 256), pixels).save(work / "icon.ico")
    spec = Path(__file__).with_name("dealhouse.spec")
    folders = "--workpath", str(work / "parts"), "--distpath", str(work)
    run([str(spec), *folders, "--noconfirm", "--clean", "--log-level", "WARN"])
    zipped = shutil.make_archive(f"dist/Dealhouse-{SYSTEM}", "zip", work, "Dealhouse")
    print(f"{zipped} has {os.path.getsize(zipped) / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()

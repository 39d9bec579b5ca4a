"""Builds the program for this system in `build/`, and zips it in `dist/`."""

import shutil
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.__main__ import run

from frontends.bundle.archives import PROGRAM_ZIP, SYSTEM, pack
from frontends.window.display import icon_of_size


def main() -> None:
    work = Path("build", f"app-{SYSTEM}").resolve()
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    pixels = pygame.image.tobytes(icon_of_size(256), "RGBA")
    for name in "icon.ico", "icon.icns":
        Image.frombytes("RGBA", (256, 256), pixels).save(work / name)
    spec = Path(__file__).with_name("dealhouse.spec")
    folders = "--workpath", str(work / "parts"), "--distpath", str(work)
    run([str(spec), *folders, "--noconfirm", "--clean", "--log-level", "WARN"])
    pack(work / "Dealhouse", PROGRAM_ZIP)
    print(f"{PROGRAM_ZIP} has {PROGRAM_ZIP.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()

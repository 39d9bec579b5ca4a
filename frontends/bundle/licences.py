"""Gathering the licence of everything that goes into the built program."""

import json
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)(?!.*\.(pyc?|pyi|html)$)", re.IGNORECASE)
_ALWAYS = ("dealhouse", "pyinstaller")
"""PyInstaller's own code starts the program."""
_ABOUT = """\
Each folder here has the licence of one part of this program.

pygame is under the GNU LGPL, version 2.1, and its source is at https://github.com/pygame/pygame.
It brings libraries whose licences it does not ship: SDL, SDL_image, SDL_mixer, SDL_ttf and zlib
(zlib licence), libpng (libpng licence) and HarfBuzz (MIT licence). Text is drawn by FreeType, the
work of The FreeType Project (https://freetype.org), under the FreeType licence.
"""

Part = tuple[str, list[Path], list[Path]]
"""A package's name, all its files, and those that are licences."""


def copy_licences(sources: Iterable[str], folder: Path) -> None:
    """`sources` are where the program's files came from."""
    bundled = set(map(_key, sources))
    for name, files, licences in (*_python_packages(), *_conda_packages(), _python()):
        if name in (*_ALWAYS, "Python") or not bundled.isdisjoint(map(_key, files)):
            (own := folder / name).mkdir(parents=True, exist_ok=True)
            for number, path in enumerate(licences):
                is_taken = (own / path.name).exists()
                shutil.copyfile(path, own / (f"{number}-{path.name}" if is_taken else path.name))
    (folder / "README.txt").write_text(_ABOUT, encoding="utf-8")


def _python_packages() -> Iterator[Part]:
    """One that has no file of its licence still names it in its description."""
    for package in distributions():
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        licences = [path for path in files if _LICENCE.match(path.name)]
        yield package.name, files, licences or [path for path in files if path.name == "METADATA"]


def _conda_packages() -> Iterator[Part]:
    """A Python from conda has its libraries, such as OpenSSL, in packages of their own."""
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(path.read_bytes())
        files = [Path(sys.base_prefix, file) for file in package["files"]]
        found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        yield package["name"], files, [path for path in found if path.is_file()]


def _python() -> Part:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return "Python", [], [path for folder in folders for path in folder.glob("LICENSE*.txt")]


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.abspath(path))

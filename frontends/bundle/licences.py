"""Gathering the licence of everything that goes into the built program."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from importlib.metadata import distributions
from pathlib import Path

from ziafont.font import Font

from frontends.bundle import licence_texts

_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)(?!.*\.(pyc?|pyi|html)$)", re.IGNORECASE)
_ALWAYS = ("dealhouse", "Python", "pyinstaller")
"""PyInstaller's own code starts the program."""
_COMPLETE = ("numpy", "pillow")
"""These have the licences of the libraries that they bring."""
_OFL = "SIL OPEN FONT LICENSE Version 1.1"
_ABOUT = """\
Each folder here has the licence of one part of this program.

pygame, python-bidi and some of the libraries below are under the GNU LGPL. They are unchanged, and
you may build the program with other versions of them, as docs/developing.md in Dealhouse's source
describes. The source of pygame, with the recipes that name the source of each of its libraries, is
at https://github.com/pygame/pygame. That of python-bidi is at
https://github.com/MeirKriheli/python-bidi.

This software is based in part on the work of the FreeType Team (https://freetype.org), and of the
Independent JPEG Group.

The Python packages:

{packages}

The native libraries, and the folders that have their licences:

{libraries}
"""


def copy_licences(sources: Iterable[str], libraries: Iterable[str], folder: Path) -> None:
    """Fills the folder, or ends the build if a package or a library has no licence text.

    `sources` are where the program's files came from, and `libraries` those that are native code.
    """
    bundled = {_key(source): Path(source) for source in sources}
    texts = {path.name: _files_in(path) for path in licence_texts.FOLDER.glob("*")}
    texts["Python"] = _python_licences()
    owners, versions = {}, {}
    for package in distributions():
        name = package.name
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        texts.setdefault(name, [path for path in files if _LICENCE.match(path.name)])
        for key in bundled.keys() & map(_key, files):
            owners[key], versions[name] = name, package.version
    needs = {name: [name] for name in (*_ALWAYS, *versions)}
    native = [(Path(path).name, owners.get(_key(path))) for path in libraries]
    for name, owner in native:
        known = [owner] if owner in _COMPLETE else licence_texts.folders_for(name)
        needs[name] = sorted({*needs.get(name, ()), *known})
    if lacking := without_texts(needs, texts):
        sys.exit(
            f"There is no licence text for {', '.join(lacking)}. Name its source in "
            f"licence_texts.py if need be, and run: python -m {licence_texts.__name__}"
        )
    for name in {name for names in needs.values() for name in names}:
        _copy(texts[name], folder / name)
    fonts = [path for path in bundled.values() if path.suffix in (".otf", ".ttf")]
    _write_font_licences(fonts, texts["font-source-sans-pro"][0], folder / "fonts")
    about = _ABOUT.format(
        packages="\n".join(f"{name} {version}" for name, version in sorted(versions.items())),
        libraries="\n".join(sorted({f"{name}: {', '.join(needs[name])}" for name, _ in native})),
    )
    (folder / "README.txt").write_text(about, encoding="utf-8")


def without_texts(needs: Mapping[str, list[str]], texts: Mapping[str, list[Path]]) -> list[str]:
    """The parts that name no folder of licences, or one that is missing or empty."""
    return sorted(
        part for part, names in needs.items() if not (names and all(map(texts.get, names)))
    )


def _copy(paths: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(paths):
        is_taken = (folder / path.name).exists()
        shutil.copyfile(path, folder / (f"{number}-{path.name}" if is_taken else path.name))


def _write_font_licences(fonts: list[Path], with_ofl: Path, folder: Path) -> None:
    """A font holds its own terms, though it may only name the Open Font License."""
    folder.mkdir()
    ofl = with_ofl.read_text("utf-8")
    for path in fonts:
        names = Font(path).info.names
        parts = [names.copyright, names.license]
        if "Open Font License" in names.license:
            parts.append(ofl[ofl.index(_OFL) :])
        elif "Permission is hereby granted" not in names.license:
            sys.exit(f"There is no licence text for {path.name}.")
        (folder / f"{path.stem}.txt").write_text("\n\n".join(parts), encoding="utf-8")


def _python_licences() -> list[Path]:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return [path for folder in folders for path in folder.glob("LICENSE*.txt")]


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.realpath(path))

"""What the built program needs that PyInstaller cannot see, and what it can do without."""

import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
PACKAGES = ("engine", "sims", "frontends")
WITH_DATA = ("anyascii", "confusable_homoglyphs", "latex2mathml", "ziafont", "ziamath")
FONTS = ["files/*-Regular.ttf", "files/*-Bold.ttf"]

UNUSED_MODULES = [
    *("matplotlib", "scipy", "gymnasium", "distributed", "pandas"),  # the extras
    *("IPython", "mypy", "pkg_resources", "pytest", "setuptools", "sqlite3", "tkinter"),
    *("psutil", "yaml"),
    *("pygame.midi", "pygame.pypm", "readline"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
]
_UNUSED_FILES = re.compile(
    r"(lib(modplug|ogg|opus|tiff|webp)|portmidi).*\.dll"  # for files that we never load
    r"|(api-ms-win-.*|ucrtbase)\.dll"  # part of Windows since Windows 10
    r"|freesansbold\.ttf",  # pygame's own font
    re.IGNORECASE,
)


def our_modules() -> list[str]:
    """All our modules.

    PyInstaller cannot see commands, games and painters, which are loaded by name.
    """
    paths = (path for path in _our_files() if path.suffix == ".py")
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def our_data() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes in."""
    paths = (path for path in _our_files() if path.suffix not in (".py", ".pyc", ".po", ".pot"))
    return [(str(ROOT / path), str(path.parent)) for path in paths]


def is_needed(name: str) -> bool:
    return not _UNUSED_FILES.fullmatch(Path(name).name)


def _our_files() -> Iterator[Path]:
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*"):
            inside = path.relative_to(ROOT)
            if path.is_file() and inside.parts[1] not in ("bundle", "public"):
                yield inside

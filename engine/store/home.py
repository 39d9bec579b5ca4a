"""Where saved games live, and finding them again."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, count, islice
from pathlib import Path

from engine.core.header import HEADER_TYPE, Header
from engine.errors import BadFile
from engine.store.files import file_error, write_bytes, write_new
from engine.words.translation import N_, _

SHOW_SUFFIX, _LOG_SUFFIX = ".show", ".jsonl"
_SAVED = (_LOG_SUFFIX, SHOW_SUFFIX)
_ELSEWHERE = "elsewhere.txt"


def home() -> Path:
    if chosen := os.environ.get("DEALHOUSE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dealhouse", appauthor=False)


def games_folder() -> Path:
    return home() / "games"


def shows_folder() -> Path:
    return home() / "shows"


def quizzes_folder() -> Path:
    return home() / "quizzes"


def lists_folder() -> Path:
    return home() / "lists"


def make_show_folder(title: str) -> Path:
    """Makes a new folder for a show, which only its owner can read."""
    with file_error(shows_folder(), N_("its folder cannot be made: {cause}")):
        folder = _new_path(shows_folder(), title, "")
        folder.mkdir(mode=0o700)
    return folder


def keep_pasted(folder: Path, title: str, text: str) -> Path:
    """Saves pasted text in a new file.

    In a new file. Only its owner can open the folder, as it may hold answers or names.
    """
    with file_error(folder, N_("its folder cannot be made: {cause}")):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = _new_path(folder, title, ".txt")
    write_new(path, text)
    return path


def _new_path(folder: Path, title: str, suffix: str) -> Path:
    """A path that is not in use, named by the date and the title."""
    folder.mkdir(parents=True, exist_ok=True)
    name = "-".join((str(date.today()), *re.findall(r"\w+", title.lower()[:40])))
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    paths = (folder / (one + suffix) for one in names)
    return next(path for path in paths if not os.path.lexists(path))


def new_log_path(header: Header) -> Path:
    when = re.sub(r"\D", "", header.started)[:14]
    game = re.sub(r"[^a-z0-9]+", "-", header.game.lower())[:24].strip("-") or "game"
    return games_folder() / f"{when[:8]}-{when[8:]}-{game}-{header.id[:6]}.jsonl"


def remember(path: Path) -> None:
    """Note a log that is kept outside the home folder, so that "the latest" can find it."""
    path = path.resolve()
    # The game is safe in its own file, so failing to note it must not stop play.
    with suppress(OSError):
        is_at_home = (
            games_folder().resolve() == path.parent
            or shows_folder().resolve() == path.parent.parent
        )
        if not is_at_home and path not in _remembered():
            home().mkdir(parents=True, exist_ok=True)
            with (home() / _ELSEWHERE).open("ab") as notes:
                notes.write(os.fsencode(path) + b"\n")


def forget_missing_files() -> None:
    """Takes deleted files off the list of those that are outside the home folder."""
    if remembered := _remembered():
        lines = (os.fsencode(path) + b"\n" for path in remembered if os.path.lexists(path))
        write_bytes(home() / _ELSEWHERE, b"".join(lines))


def saved_logs() -> list[Path]:
    """The saved logs, with the most recently played first."""
    return [path for path in saved_files() if not is_show_file(path)]


def saved_files() -> list[Path]:
    """The logs and the files of shows, with the most recently played first."""
    folder, changed = games_folder(), dict[str, int]()
    names = os.listdir(folder) if os.access(folder, os.R_OK) and folder.is_dir() else []
    own = (os.path.join(folder, name) for name in names if _has_suffix(name, _SAVED))
    for path in (*own, *map(str, (*_files_of_shows(), *_remembered()))):
        with suppress(OSError, ValueError):
            changed[path] = os.stat(path).st_mtime_ns
    return list(map(Path, sorted(changed, key=lambda path: (changed[path], path), reverse=True)))


def is_show_file(path: Path) -> bool:
    return _has_suffix(path.name, (SHOW_SUFFIX,))


def expand_logs(paths: Iterable[Path], *, with_shows: bool = False) -> list[Path]:
    """Files as they are, and for each folder the logs anywhere inside it, in natural order."""
    found: list[Path] = []
    suffixes = _SAVED if with_shows else (_LOG_SUFFIX,)
    for path in paths:
        if not os.path.isdir(path):
            found.append(path)
            continue
        files = list(path.rglob("*"))
        inside = [file for file in files if _has_suffix(file.name, suffixes)]
        for file in sorted(file for file in files if not _has_suffix(file.name, _SAVED)):
            if looks_like_log(file):
                cause = _("looks like a log, but its name does not end in .jsonl")
                warnings.warn(_("Skipped {fault}", fault=BadFile(file, cause)), stacklevel=2)
        if not inside:
            raise BadFile(path, _("holds no logs (files that end in .jsonl)"))
        found += sorted(inside, key=lambda file: natural_order(str(file)))
    return list(dict.fromkeys(found))


def looks_like_log(path: Path) -> bool:
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            return f'"{HEADER_TYPE}"'.encode() in file.read(100)
    return False


def natural_order(name: str) -> str:
    """A sort key that puts game 2 before game 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    """Whether a file has one of the suffixes, and is not a `._` file that macOS puts beside it."""
    return name.lower().endswith(suffixes) and not name.startswith("._")


def _files_of_shows() -> Iterator[Path]:
    """The file of each show.

    If it is missing, one of its logs stands in, so that the host is told.
    """
    for folder in shows_folder().glob("*"):
        shows = [path for path in folder.glob("*") if is_show_file(path)]
        yield from shows or islice(folder.glob(f"*{_LOG_SUFFIX}"), 1)


def _remembered() -> list[Path]:
    try:
        return [Path(os.fsdecode(line)) for line in (home() / _ELSEWHERE).read_bytes().splitlines()]
    except OSError:
        return []


def own_editions() -> list[Path]:
    return sorted((home() / "editions").glob("*.toml"))

"""Where saved games live, and finding them again."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.core.header import Header
from engine.errors import BadFile
from engine.words.translation import _

_ELSEWHERE = "elsewhere.txt"


def home() -> Path:
    if chosen := os.environ.get("DEALHOUSE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dealhouse", appauthor=False)


def new_log_path(header: Header) -> Path:
    when = re.sub(r"\D", "", header.started)[:14]
    game = re.sub(r"[^a-z0-9]+", "-", header.game.lower())[:24].strip("-") or "game"
    return home() / "games" / f"{when[:8]}-{when[8:]}-{game}-{header.id[:6]}.jsonl"


def remember(path: Path) -> None:
    """Note a log that is kept outside the home folder, so that "the latest" can find it."""
    path = path.resolve()
    # The game is safe in its own file, so failing to note it must not stop play.
    with suppress(OSError):
        if path.parent != (home() / "games").resolve() and path not in _remembered():
            home().mkdir(parents=True, exist_ok=True)
            with (home() / _ELSEWHERE).open("ab") as notes:
                notes.write(os.fsencode(path) + b"\n")


def saved_logs() -> list[Path]:
    """The most recently played first."""
    folder, changed = home() / "games", dict[str, int]()
    names = os.listdir(folder) if os.access(folder, os.R_OK) and folder.is_dir() else []
    own = (os.path.join(folder, name) for name in names if _is_log(name))
    for path in (*own, *map(str, _remembered())):
        with suppress(OSError, ValueError):
            changed[path] = os.stat(path).st_mtime_ns
    return list(map(Path, sorted(changed, key=lambda path: (changed[path], path), reverse=True)))


def expand_logs(paths: Iterable[Path]) -> list[Path]:
    """Files as they are, and for each folder the logs anywhere inside it, in natural order."""
    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):
            found.append(path)
            continue
        inside = [file for file in path.rglob("*") if _is_log(file.name)]
        if not inside:
            raise BadFile(path, _("holds no logs (files that end in .jsonl)"))
        found += sorted(inside, key=lambda file: natural_order(str(file)))
    return list(dict.fromkeys(found))


def natural_order(name: str) -> str:
    """A sort key that puts game 2 before game 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


def _is_log(name: str) -> bool:
    """On a USB stick or in a zip file, macOS puts a `._` file beside each real one."""
    return name.lower().endswith(".jsonl") and not name.startswith("._")


def _remembered() -> list[Path]:
    try:
        return [Path(os.fsdecode(line)) for line in (home() / _ELSEWHERE).read_bytes().splitlines()]
    except OSError:
        return []

"""A summary of each saved game, so that thousands can be listed without being read.

It is only a cache. An entry is used while its log's size and time are unchanged, and the file can
be deleted at any time. The file is used only if it is just as this code wrote it.
"""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.table import Table
from engine.errors import BadFile
from engine.store.files import CANNOT_WRITE, file_error
from engine.store.home import home

Figures = list[list[float | None]]
"""A few numbers for each of several games."""


class Summary(NamedTuple):
    path: str
    stamp: str
    game: str
    title: str
    started: str
    origin: str
    daily: str | None
    is_hosted: bool
    is_begun: bool
    currency: str
    winnings: int | None
    """The winnings, or None until the game is finished."""
    net: int | None
    """The winnings less the stakes, for a game with stakes."""
    figures: dict[str, Any]
    """What others have worked out from this log, to be kept with it."""


class Index:
    def __init__(self) -> None:
        self.figures: dict[str, Any] = {}
        """What others have worked out that belongs to no one log."""
        self.is_changed = False
        self._method = ""
        self._summaries: dict[str, Summary] = {}
        self._tables: dict[str, Table] = {}
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            stored = json.loads(_path().read_bytes())
            contents = stored["contents"]
            if stored["checksum"] == _checksum(contents):
                self._summaries = {row[0]: Summary(*row) for row in contents["logs"]}
                self.figures, self._method = contents["figures"], contents["method"]

    def __enter__(self) -> "Index":
        return self

    def __exit__(self, *exception: object) -> None:
        self.save()

    def save(self) -> None:
        """Writes the index. A failure is ignored, as it costs only time."""
        if not self.is_changed:
            return
        kept = [summary for summary in self._summaries.values() if os.path.exists(summary.path)]
        contents = {"logs": kept, "figures": self.figures, "method": self._method}
        draft = _path().with_suffix(f".{os.getpid()}.tmp")
        with suppress(OSError):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps({"checksum": _checksum(contents), "contents": contents}))
            draft.replace(_path())
        self.is_changed = False

    def use_method(self, method: str) -> None:
        """Names how figures are now worked out. Those of any other method are forgotten."""
        if method == self._method:
            return
        self.figures.clear()
        for summary in self._summaries.values():
            summary.figures.clear()
        self._method, self.is_changed = method, True

    def summaries(
        self, paths: Iterable[Path], on_skip: Callable[[BadFile], object] = lambda error: None
    ) -> Iterable[Summary]:
        for path in paths:
            name, stamp = os.path.abspath(path), _stamp(path)
            summary = self._summaries.get(name)
            if summary is None or summary.stamp != stamp:
                try:
                    summary = self._summaries[name] = _summary(name, stamp, self._read(name, path))
                except BadFile as error:
                    on_skip(error)
                    continue
                self.is_changed = True
            yield summary

    def table(self, summary: Summary) -> Table:
        return self._tables.get(summary.path) or self._read(summary.path, Path(summary.path))

    def _read(self, name: str, path: Path) -> Table:
        from engine.store.logs.reader import read_log  # it is slow to import, and often not needed

        self._tables[name] = read_log(path).table
        return self._tables[name]


def forget_missing_logs() -> None:
    """Drops the entries of deleted logs, as a log's path may have a person's name in it."""
    index = Index()
    for path in _path().parent.glob("index.*"):
        with file_error(path, CANNOT_WRITE):
            path.unlink(missing_ok=True)
    index.is_changed = True
    index.save()


def _path() -> Path:
    return home() / "cache" / "index.json"


def _checksum(contents: object) -> str:
    """Hashes the contents with this file's source, so a change to either empties the cache."""
    return sha256(Path(__file__).read_bytes() + json.dumps(contents).encode()).hexdigest()


def _stamp(path: Path) -> str:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _summary(path: str, stamp: str, table: Table) -> Summary:
    header, ending = table.header, table.ending
    return Summary(
        path,
        stamp,
        header.game,
        header.rules.name,
        header.started,
        header.origin.kind,
        header.origin.daily,
        header.show is not None,
        table.is_begun,
        header.rules.currency,
        ending.winnings if ending else None,
        getattr(ending, "net", None),
        {},
    )

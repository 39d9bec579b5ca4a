"""Listing the saved shows, and deleting one with all that names its people."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import BadFile, DealhouseError
from engine.hosting.game_logs import names_show
from engine.hosting.saved_shows import read_show, show_file_of
from engine.hosting.show_file import MAX_SHOW_BYTES, ShowWriter
from engine.show.events import Step
from engine.show.state import ShowState
from engine.store.files import file_error, read_bytes
from engine.store.home import (
    SHOW_SUFFIX,
    forget_missing_files,
    is_show_file,
    new_log_path,
    saved_files,
    shows_folder,
)
from engine.store.logs.index import forget_missing_logs
from engine.store.settings import load_settings, save_settings
from engine.words.text import quoted
from engine.words.translation import N_, _

_STARTED = re.compile(rb'"started": "([-+:T\d]+)"')


class PastShow(NamedTuple):
    path: Path
    """The show's file, or one of its logs if it has no file."""
    state: ShowState | None
    """None for a show that is damaged. It can still be deleted."""
    fault: BadFile | None = None

    @property
    def id(self) -> str:
        return self.state.header.id if self.state else _id_in(self.path)

    @property
    def title(self) -> str:
        if self.state is None:
            return self.path.parent.name
        return self.state.plan.title or _(self.state.games[0].header.rules.name)

    @property
    def started(self) -> str:
        return self.state.games[0].header.started if self.state else ""

    @property
    def is_finished(self) -> bool:
        return self.state is not None and self.state.step is Step.ENDED

    def readable_state(self) -> ShowState:
        """The show's state. Raises `BadFile` for a show that is damaged."""
        if self.state is None:
            raise self.fault or BadFile(self.path, "is damaged")
        return self.state


def past_shows() -> Iterator[PastShow]:
    """The saved shows, with the one that began last first. Each is parsed when it is reached."""
    return map(past_show_at, sorted(_show_paths(), key=_start_of, reverse=True))


def past_show_at(path: Path) -> PastShow:
    try:
        return PastShow(path, read_show(path).state)
    except BadFile as error:
        return PastShow(path, None, error)


def find_show(name: str) -> PastShow:
    """Finds a show by its id, its file or its folder."""
    path = Path(name)
    found = (
        [*path.glob(f"*{SHOW_SUFFIX}")] if path.is_dir() else [path] if is_show_file(path) else []
    )
    found = found or [path for path in _show_paths() if _id_in(path) == name.strip().lower()]
    if len(found) > 1:
        raise DealhouseError(
            _("{name} has several shows. Name one of their files.", name=quoted(name))
        )
    if not found:
        raise DealhouseError(
            _("There is no show {name}. To list them, type: dealhouse shows", name=quoted(name))
        )
    return past_show_at(found[0])


def delete_show(show: PastShow) -> list[Path]:
    """Deletes a show, and returns any files of the teacher's own that are left in its folder."""
    folder = show.path.parent
    if is_show_file(show.path):
        ShowWriter.reopen(show.path).close()  # it refuses a show that is running
    # The show's own file goes last, so that a show that is half deleted is still listed.
    for path in (*sorted(_files_of(show) - {show.path}), show.path):
        with file_error(path, N_("cannot be deleted: {cause}")):
            path.unlink(missing_ok=True)
    forget_missing_files()
    forget_missing_logs()
    _forget_names(show)
    if folder.resolve().parent != shows_folder().resolve():
        return []
    with suppress(OSError):
        folder.rmdir()
    return sorted(folder.glob("*"))


def _show_paths() -> Iterator[Path]:
    """A path for each saved show. A show of the first format may have only its logs."""
    seen = set()
    for path in saved_files():
        with suppress(BadFile):
            if (show_file := show_file_of(path)) and show_file not in seen:
                seen.add(show_file)
                yield show_file if show_file.exists() else path


def _start_of(path: Path) -> str:
    """When a show began. Searching for that is far quicker than parsing a year of shows."""
    with suppress(BadFile):
        if found := _STARTED.search(read_bytes(path, MAX_SHOW_BYTES)):
            return found[1].decode()
    return past_show_at(path).started


def _id_in(path: Path) -> str:
    return (show_file_of(path) or path).stem.removeprefix("show-")


def _files_of(show: PastShow) -> set[Path]:
    """A show's logs, lists, report and box sheets, and any hidden files that a crash left."""
    beside = [path for path in show.path.parent.iterdir() if path.is_file()]
    logs = [path for path in beside if ".jsonl" in path.name and names_show(path, show.id)]
    beginnings = [f"show-{show.id}", *(path.stem for path in logs)]
    beginnings += (
        new_log_path(game.header).stem for game in (show.state.games if show.state else ())
    )
    named_alike = (path for path in beside if path.name.lstrip("._").startswith(tuple(beginnings)))
    return {*logs, *named_alike}


def _forget_names(show: PastShow) -> None:
    """Takes the show's contestants out of the names that the menu remembers."""
    choices = load_settings().show
    names = {person.name for person in show.state.people.values()} if show.state else set()
    if names.intersection(choices.get("names", "").split(", ")):
        save_settings(show=choices | {"names": ""})

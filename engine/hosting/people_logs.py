"""The ordinary log of each person's game in a show on phones. They are written from the show."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path

from engine.core.table import Table
from engine.errors import BadFile
from engine.show.crowd import Person
from engine.show.phones.own_games import Answers, answers_in, own_header
from engine.show.state import HostedGame, ShowState
from engine.store.files import CANNOT_WRITE, file_error, replace_file
from engine.store.home import new_log_path
from engine.store.logs.encode import encode_log


def own_table(show: ShowState, game: HostedGame, person: Person, answers: Answers) -> Table:
    table = Table(show.plugin, own_header(game, person))
    for seat, command in show.hosting.own_moves(game.state, answers):
        table.submit(seat, command)
    return table


class PeopleLogs:
    """A thread writes them, as a full room would hold the show up for seconds."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._thread = ThreadPoolExecutor(1)
        self._games_followed = 0

    def follow(self, show: ShowState) -> None:
        if len(show.finished_games) > self._games_followed:
            self._games_followed = len(show.finished_games)
            self._start_saving(show)

    def finish(self, show: ShowState) -> BadFile | None:
        """Returns any failure, which loses nothing: a missing log is written at the next try."""
        try:
            self._start_saving(show).result()
        except BadFile as error:
            return error
        return None

    def close(self) -> None:
        self._thread.shutdown()

    def _start_saving(self, show: ShowState) -> Future[None]:
        return self._thread.submit(copy_context().run, self._save_missing, show)

    def _save_missing(self, show: ShowState) -> None:
        """A log keeps the name that its player had when it was written."""
        for game in show.finished_games:
            stem, saved = new_log_path(game.header).stem, set()
            with suppress(OSError):
                paths = self._folder.glob(f"{stem}-*.jsonl")
                saved = {path.stem.removeprefix(stem).split("-")[1] for path in paths}
            for person in show.crowd.people.values():
                answers = answers_in(show, game, person.number)
                if answers is not None and f"{person.number:03}" not in saved:
                    name = re.sub(r"\W+", "-", f"{person.number:03}-{person.name}").strip("-")
                    table = own_table(show, game, person, answers)
                    _write(self._folder / f"{stem}-{name}.jsonl", table)


def _write(path: Path, table: Table) -> None:
    moves = table.recorded_moves
    with file_error(path, CANNOT_WRITE):
        replace_file(path, encode_log(table.header, moves))

"""Where everybody plays, the ordinary log of each person's game. It is written when that ends."""

import re
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from engine.core.dealer import derive_seed
from engine.core.header import Header
from engine.core.table import Table
from engine.errors import BadFile
from engine.show.own_games import Answers, answers_in
from engine.show.state import HostedGame, Person, ShowState
from engine.store.files import CANNOT_WRITE, file_error, write_bytes
from engine.store.home import new_log_path
from engine.store.logs.encode import encode_header, encode_move
from engine.store.logs.reader import read_header


def own_table(show: ShowState, game: HostedGame, answers: Answers) -> Table:
    table = Table(show.plugin, game.header)
    for seat, command in show.hosting.own_moves(game.state, answers):
        table.submit(seat, command)
    return table


class PeopleLogs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: dict[tuple[int, int], str] = {}
        """The name in each log that is known to be right, by its game and its person."""

    def update(self, show: ShowState) -> None:
        """Writes each log that is missing or has an earlier name. Raises `BadFile`."""
        for game in show.finished_games:
            stem, moves = new_log_path(game.header).stem, dict[Answers, bytes]()
            paths = self._folder.glob(f"{stem}-*.jsonl")
            saved = {path.stem.removeprefix(stem).split("-")[1]: path for path in paths}
            for number, person in show.people.items():
                answers, old = answers_in(show, game, number), saved.get(f"{number:03}")
                if answers is None or (old and self._name_in(old, game, person) == person.name):
                    continue
                if answers not in moves:  # people who decided alike have the same moves
                    table = own_table(show, game, answers)
                    moves[answers] = b"".join(map(encode_move, table.moves))
                name = re.sub(r"\W+", "-", f"{number:03}-{person.name}").strip("-")
                path = self._folder / f"{stem}-{name}.jsonl"
                if old:
                    with file_error(old, CANNOT_WRITE):
                        old.replace(path)
                write_bytes(path, encode_header(_own_header(game, person)) + moves[answers])
                self._names[game.number, number] = person.name

    def _name_in(self, log: Path, game: HostedGame, person: Person) -> str | None:
        if (key := (game.number, person.number)) not in self._names:
            with suppress(BadFile):
                self._names[key] = read_header(log).contestant or ""
        return self._names.get(key)


def _own_header(game: HostedGame, person: Person) -> Header:
    own_id = derive_seed(person.number, game.header.id, 0)
    return evolve(game.header, id=f"{own_id:016x}", contestant=person.name)

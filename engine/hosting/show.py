"""A hosted show: contestants in turn, each with a log of their own, and nothing else on disk."""

import secrets
from collections.abc import Sequence
from pathlib import Path

import attrs

from engine.core.dealer import derive_seed
from engine.core.header import PERSON, Header, Setup, Show, fingerprint_text, new_header
from engine.core.table import Table
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.store.home import new_log_path
from engine.store.logs import live_games
from engine.store.logs.live_games import LiveGame
from engine.store.logs.reader import read_log
from engine.store.logs.saved_games import readable_logs
from engine.words.text import joined

LONGEST_NAME, MOST_CONTESTANTS = 60, 200


class LiveShow:
    def __init__(self, sitting: LiveGame, earlier: Sequence[Table] = ()) -> None:
        self.sitting = sitting
        self.earlier = list(earlier)
        self.scoreboard_is_up = sitting.table.turn is None

    @classmethod
    def begin(
        cls, setup: Setup, contestants: Sequence[str], seed: int | None, folder: Path | None
    ) -> "LiveShow":
        if len(contestants) > MOST_CONTESTANTS:
            raise BadRequest(f"A show has at most {MOST_CONTESTANTS} contestants.")
        show = Show(secrets.token_hex(8), 1, tuple(map(_checked, contestants)))
        return cls(_start_game(setup, show, _contestant_name(show, 1), seed, folder))

    @classmethod
    def resume(cls, path: Path) -> "LiveShow":
        """From any of its games. The others are found beside it."""
        log = read_log(path)
        show = _show_of(log.table.header)
        damaged: list[BadFile] = []
        beside = readable_logs(_logs_of(show, path.parent), damaged.append)
        games = {
            _show_of(one.table.header).number: one
            for one in (*beside, log)
            if one.table.header.show
        }
        *earlier, last = (games[number] for number in sorted(games))
        sitting = (
            live_games.resume(last.path) if last.table.turn else LiveGame(last.table, last.path)
        )
        notices = [sitting.notice, *(f"Left off the scoreboard: {error}." for error in damaged)]
        sitting = attrs.evolve(sitting, notice=joined(*notices) or None)
        return cls(sitting, [one.table for one in earlier])

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def finished_games(self) -> list[Table]:
        return [table for table in (*self.earlier, self.table) if table.ending]

    @property
    def next_name(self) -> str:
        show = _show_of(self.table.header)
        return _contestant_name(show, show.number + 1)

    @property
    def proof(self) -> str | None:
        """The text whose hash is the fingerprint. It holds the salt, so it waits for the end."""
        if self.table.turn is not None:
            return None
        return fingerprint_text(self.table.header.salt or "", self.table.state.layout)

    def next_contestant(self, name: str = "") -> None:
        if self.table.turn is not None:
            raise IllegalMove("Finish this game first.")
        header = self.table.header
        show = attrs.evolve(_show_of(header), number=_show_of(header).number + 1)
        # Past every log of this show, damaged ones too, so that no layout is ever dealt twice.
        folder = self.sitting.path.parent
        seed = derive_seed(header.seed or 0, "show", len(_logs_of(show, folder)) + 1)
        name = _checked(name.strip() or self.next_name)
        sitting = _start_game(self.table.setup, show, name, seed, folder)
        self.table.close()
        self.earlier.append(self.table)
        self.sitting, self.scoreboard_is_up = sitting, False


def _show_of(header: Header) -> Show:
    assert header.show is not None
    return header.show


def _logs_of(show: Show, folder: Path) -> list[Path]:
    return [path for path in folder.glob("*.jsonl") if _begins_with(path, show.id.encode())]


def _begins_with(path: Path, mark: bytes) -> bool:
    try:
        with path.open("rb") as file:
            return mark in file.read(64 * 1024)
    except OSError:
        return False


def _contestant_name(show: Show, number: int) -> str:
    return (
        show.contestants[number - 1]
        if 0 < number <= len(show.contestants)
        else f"Contestant {number}"
    )


def _checked(name: str) -> str:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise BadRequest(f"A contestant's name has 1 to {LONGEST_NAME} characters.")
    return name.strip()


def _start_game(
    setup: Setup, show: Show, name: str, seed: int | None, folder: Path | None
) -> LiveGame:
    header = new_header(setup, seed)
    header = attrs.evolve(
        header, seats=attrs.evolve(header.seats, banker=PERSON), show=show, contestant=name
    )
    return live_games.begin(
        setup.game, header, folder / new_log_path(header).name if folder else None
    )

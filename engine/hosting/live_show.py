"""A show that is saved as it is run, and what each seat is given of it."""

import os
import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import attrs

from engine.core.dealer import derive_seed
from engine.core.game import Command, Seat
from engine.core.header import PERSON, Header, Setup, Show, new_header
from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import BadFile, IllegalMove
from engine.hosting.game_logs import GameLog
from engine.hosting.saved_shows import SavedShow, read_show, show_file_of
from engine.hosting.show_file import ShowWriter, encode_show, show_path
from engine.hosting.show_table import ShowTable
from engine.show.commands import BeginGame
from engine.show.plan import Plan, ShowHeader, check_players, checked_name
from engine.show.state import ShowState
from engine.show.views import HostView, RoomView, host_view
from engine.store.home import games_folder, remember
from engine.store.logs.checking import torn_notice
from engine.words import language
from engine.words.text import joined
from engine.words.translation import _


class LiveShow:
    """The show's file stays locked until it is closed, so there is never a second console."""

    def __init__(self, show: ShowTable, writer: ShowWriter, logs: list[GameLog]) -> None:
        self.path = writer.path
        self.notice: str | None = None
        """What the host should be told as the show opens."""
        self._show, self._writer, self._logs = show, writer, logs
        self._view: tuple[object, HostView] | None = None
        show.recorder = self
        remember(self.path)

    @classmethod
    def begin(
        cls,
        setup: Setup,
        contestants: Sequence[str],
        seed: int | None,
        folder: Path | None,
        plan: Plan,
    ) -> Self:
        """The plan and the first game are saved in one write, so there is all of it or none."""
        plan = attrs.evolve(plan, teams=tuple(map(checked_name, plan.teams)))
        names = tuple(map(checked_name, contestants))
        check_players(names, plan.teams)
        header = ShowHeader(
            secrets.token_hex(8), setup.game.name, plan, plan.teams if plan.game_each else names
        )
        show = ShowTable(setup.game, header)
        show.play(Seat.HOST, BeginGame(_next_header(show.state, setup, seed)))
        path = show_path(folder or games_folder(), header.id)
        live = cls(show, ShowWriter.create_with(path, encode_show(show)), [])
        live.save_logs()
        return live

    @classmethod
    def resume(cls, given: Path) -> Self:
        """From the show's file, or from the log of any of its games."""
        path = show_file_of(given) or given
        with ExitStack() as on_failure:
            if given == path or os.path.lexists(path):
                writer = ShowWriter.reopen(path)
                on_failure.callback(writer.close)
                with writer.for_reading() as file:
                    saved = read_show(given, file)
                writer.continue_from(saved.file.whole_bytes)
                if saved.file.is_first_format:
                    writer.write(encode_show(saved.file.show))
            else:
                saved = read_show(given)
                writer = ShowWriter.create_with(path, encode_show(saved.file.show))
                on_failure.callback(writer.close)
            logs, notices = _restored_logs(saved)
            live = cls(saved.file.show, writer, logs)
            on_failure.callback(live.close)
            live.notice = joined(torn_notice(path, saved.file.torn_line), *notices) or None
            live.advance()
            on_failure.pop_all()
        return live

    @property
    def state(self) -> ShowState:
        return self._show.state

    @property
    def plan(self) -> Plan:
        return self.state.plan

    @property
    def seq(self) -> int:
        return self._show.seq

    @property
    def asked_at(self) -> int:
        return self._show.asked_at

    @property
    def table(self) -> Table:
        """The game that is on, to follow. Moves go through `play`."""
        return self._show.tables[-1]

    @property
    def log_path(self) -> Path:
        return self._logs[-1].path

    @property
    def host_view(self) -> HostView:
        with self._show.lock:
            moment = self.seq, language.current().code
            if self._view is None or self._view[0] != moment:
                self._view = moment, host_view(self.state)
            return self._view[1]

    @property
    def room_view(self) -> RoomView:
        return self.host_view.room

    def play(self, seat: Seat, command: Command, *, after: int | None = None) -> None:
        """`after` is the last seq that the caller had seen when it chose."""
        with self._show.lock:
            try:
                self._show.play(seat, command, after=after)
            finally:
                self.save_logs()

    def advance(self) -> None:
        with self._show.lock:
            self._show.advance()
            self.save_logs()

    def undo(self, *, after: int | None = None) -> None:
        with self._show.lock:
            self.play(Seat.HOST, self._show.undo_command(), after=after)

    def next_game(self, name: str = "") -> None:
        """Teams keep their own names."""
        with self._show.lock:
            show, last = self.state, self.table
            if show.turn is not None:
                raise IllegalMove(_("Finish this game first."))
            setup = attrs.evolve(last.setup, rules=show.hosting.next_rules(show.view))
            seed = derive_seed(last.header.seed or 0, "show", show.next_number)
            header = _next_header(show, setup, seed)
            if name.strip() and not self.plan.teams:
                header = attrs.evolve(header, contestant=checked_name(name))
            self.play(Seat.HOST, BeginGame(header))

    def save_logs(self) -> BadFile | None:
        """Returns any failure, which loses nothing: a log catches up at the next try."""
        tables, failure = self._show.tables, None
        self._logs += [GameLog(table, self.path.parent) for table in tables[len(self._logs) :]]
        for table, log in zip(tables, self._logs, strict=True):
            try:
                if table.turn is not None or not log.is_up_to_date:
                    log.catch_up()
            except BadFile as error:
                failure = error
            if table.turn is None and log.is_up_to_date:
                log.close()
        return failure

    def append(self, move: Move) -> None:
        """The show calls this to save each move, before anybody hears of it."""
        if self.state.turn is not None and self._logs:
            self._logs[-1].check_can_hold(move)
        self._writer.append(move)

    def close(self) -> None:
        with self._show.lock:
            for log in self._logs:
                log.close()
            self._writer.close()


class RoomSeat:
    """All that the room's screen has of a show: the public view, and the player's moves."""

    def __init__(self, show: LiveShow) -> None:
        self._show = show

    @property
    def view(self) -> RoomView:
        return self._show.room_view

    @property
    def table(self) -> Table:
        return self._show.table

    @property
    def seq(self) -> int:
        return self._show.seq

    def play(self, command: Command, *, after: int | None = None) -> None:
        self._show.play(Seat.PLAYER, command, after=after)

    def advance(self) -> None:
        self._show.advance()


def _next_header(show: ShowState, setup: Setup, seed: int | None) -> Header:
    header, number = new_header(setup, seed), show.next_number
    return attrs.evolve(
        header,
        seats=attrs.evolve(header.seats, banker=PERSON),
        show=Show(show.header.id, number, show.header.contestants),
        contestant=show.header.usual_name(number),
    )


def _restored_logs(saved: SavedShow) -> tuple[list[GameLog], list[str]]:
    """Each game's log, and a notice of those that must be written again."""
    logs, notices = [], []
    for table, game in zip(saved.file.show.tables, saved.file.show.state.games, strict=True):
        found = saved.logs.readable.get(table.header.id)
        logs.append(GameLog(table, saved.file.path.parent, found))
        if found:
            continue
        if kept := logs[-1].set_damaged_file_aside():
            notice = _(
                "The log of game {number} was damaged, and has been written again. The damaged "
                "one is kept as {path}.",
                number=game.number,
                path=kept,
            )
        else:
            notice = _(
                "The log of game {number} was missing, and has been written again.",
                number=game.number,
            )
        notices.append(notice)
    return logs, notices

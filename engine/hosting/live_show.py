"""A show that is saved as it is run, and what each seat is given of it."""

import os
import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from threading import RLock
from typing import Self

import attrs

from engine.core.dealer import derive_seed
from engine.core.game import Command, Seat
from engine.core.header import PERSON, Header, Setup, Show, checked_name, new_header
from engine.core.hostable import hosting_rules
from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.hosting.game_logs import GameLog
from engine.hosting.people_logs import PeopleLogs
from engine.hosting.saved_shows import SavedShow, read_show, show_file_of
from engine.hosting.show_file import ShowWriter, encode_show, show_path
from engine.hosting.show_table import ShowTable
from engine.show.commands import BeginGame
from engine.show.phones.commands import Answer, Join
from engine.show.plan import Phones, Plan, ShowHeader, check_players
from engine.show.state import ShowState
from engine.show.views import HostView, RoomView, host_view
from engine.store.home import games_folder, remember
from engine.store.logs.checking import torn_notice
from engine.store.logs.encode import encode_move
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
        self._people_logs = PeopleLogs(self.path.parent) if show.header.plan.phones else None
        self._view: tuple[ShowState, str, HostView] | None = None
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
        if plan.phones:
            _check_suits_phones(setup, names, plan)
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
        """With phones the shared game has no log, and the show's own file stands in."""
        return self._logs[-1].path if self._logs else self.path

    @property
    def host_view(self) -> HostView:
        return self.view_of(self.state)

    def view_of(self, state: ShowState) -> HostView:
        """It takes no lock, so that a screen never waits for the disk."""
        kept, code = self._view, language.current().code
        if kept is None or kept[0] is not state or kept[1] != code:
            kept = self._view = state, code, host_view(state)
        return kept[2]

    @property
    def room_view(self) -> RoomView:
        return self.host_view.room

    def play(self, seat: Seat, command: Command, *, after: int | None = None) -> None:
        """`after` is the last seq that the caller had seen when it chose."""
        with self._show.lock:
            try:
                self._show.play(seat, command, after=after)
            finally:
                self._follow_with_logs()

    @property
    def lock(self) -> RLock:
        """Hold it to read the show and make a move with nothing in between."""
        return self._show.lock

    def subscribe(self, subscriber: Callable[[Move], object]) -> None:
        self._show.subscribe(subscriber)

    def sync(self) -> None:
        """What phones send is on disk only after this, so that many answers share one wait."""
        self._writer.sync()

    def advance(self) -> None:
        with self._show.lock:
            self._show.advance()
            self._follow_with_logs()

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
            if name.strip() and not (self.plan.teams or self.plan.phones):
                header = attrs.evolve(header, contestant=checked_name(name))
            self.play(Seat.HOST, BeginGame(header))

    def save_logs(self) -> BadFile | None:
        """Returns any failure, which loses nothing: a log catches up at the next try."""
        if self._people_logs:
            return self._people_logs.finish(self.state)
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

    def _follow_with_logs(self) -> None:
        if self._people_logs:
            self._people_logs.follow(self.state)
        else:
            self.save_logs()

    def append(self, move: Move) -> None:
        """The show calls this to save each move, before anybody hears of it."""
        self._writer.write(encode_move(move), syncs=not isinstance(move.command, Join | Answer))

    def close(self) -> None:
        with self._show.lock:
            for log in self._logs:
                log.close()
            if self._people_logs:
                self._people_logs.close()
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


def new_phones(
    bind: str | None = None, port: int | None = None, timer: int | None = None
) -> Phones:
    """The code has no vowels, so that it spells no word, and nothing that looks like a digit."""
    code = "".join(secrets.choice("CDFGHJKLMNPQRTVWXY") for _letter in range(6))
    return Phones(code, bind, port, timer, language.decimal_mark() or ".")


def _check_suits_phones(setup: Setup, contestants: tuple[str, ...], plan: Plan) -> None:
    if contestants:
        raise BadRequest(
            _("A show on phones has no named contestants, as people join with their own names.")
        )
    if plan.game_each:
        raise BadRequest(_("In a show on phones, all the teams play every game together."))
    hosting_rules(setup.game).check_suits_phones(setup.rules)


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
    logs, notices = list[GameLog](), list[str]()
    if saved.file.show.header.plan.phones:
        return logs, notices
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

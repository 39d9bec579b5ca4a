"""Runs a show: takes a command, writes it, waits for the disk, and only then publishes it."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import Context, copy_context
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import attrs

from engine.core.dealer import derive_seed
from engine.core.game import Command, Seat
from engine.core.header import PERSON, Header, Setup, Show, checked_name, new_header
from engine.core.hostable import Delay, hosting_rules
from engine.errors import BadFile, BadRequest, IllegalMove, StaleMove
from engine.hosting.game_logs import GameLogs
from engine.hosting.pace import delay_before_prompt
from engine.hosting.people_logs import PeopleLogs
from engine.hosting.saved_shows import read_show, show_file_of
from engine.hosting.show_file import ShowWriter, encode_move, encode_show, show_path
from engine.show.commands import BeginGame
from engine.show.history import History, Move
from engine.show.plan import Plan, ShowHeader, check_players
from engine.show.state import ShowState
from engine.show.views import RoomView, room_view
from engine.store.home import make_show_folder, remember
from engine.store.logs.checking import torn_notice
from engine.words.text import joined
from engine.words.translation import _


@attrs.frozen(eq=False)
class Snapshot:
    """The show as it is on disk. It never changes, so any thread can read it with no lock."""

    history: History

    @property
    def state(self) -> ShowState:
        return self.history.state

    @property
    def prompt_id(self) -> int:
        return self.history.prompt_id

    @cached_property
    def room(self) -> RoomView:
        return room_view(self.state)

    @cached_property
    def delay(self) -> Delay:
        return delay_before_prompt(self.history)


class _Request(NamedTuple):
    seat: Seat
    command: Command
    prompt_id: int | None
    context: Context
    """The sender's context, so that a refusal is in their language."""
    done: Future[None]


class Runner:
    """Runs one show.

    Its file stays locked until it is closed, so there is never a second console.
    """

    def __init__(self, history: History, writer: ShowWriter, logs: GameLogs) -> None:
        self.path, self.plan = writer.path, history.state.plan
        self.snapshot = Snapshot(history)
        self.notice: str | None = None
        """What the host should be told as the show opens."""
        self.fault: BadFile | None = None
        """Why the latest move, or a log, could not be saved."""
        self.game_logs, self._people_logs = logs, PeopleLogs(self.path.parent)
        self._writer, self._hosts_context = writer, copy_context()
        self._waiting: deque[_Request] = deque()
        self._subscribers: list[Callable[[Sequence[Move]], object]] = []
        self._show_thread = ThreadPoolExecutor(1)
        self._logs_thread = ThreadPoolExecutor(1)  # a full room's logs would hold the show up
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
        """Starts a show.

        The plan and the first game are saved in one write, so there is all of it or none.
        """
        plan = attrs.evolve(plan, teams=tuple(map(checked_name, plan.teams)))
        names = tuple(map(checked_name, contestants))
        check_players(names, plan.teams)
        if plan.everybody_plays:
            _check_suits_phones(setup, names, plan)
        header = ShowHeader(
            secrets.token_hex(8), setup.game.name, plan, plan.teams if plan.game_each else names
        )
        history = History(ShowState(header, setup.game))
        first = history.propose(Seat.HOST, BeginGame(_next_header(history.state, setup, seed)))
        folder = folder or make_show_folder(plan.title or _(setup.rules.name))
        writer = ShowWriter.create_with(show_path(folder, header.id), encode_show(header, [first]))
        runner = cls(history.after(first), writer, GameLogs(folder))
        runner.save_logs()
        return runner

    @classmethod
    def resume(cls, given: Path) -> Self:
        """Opens a saved show, from its file or from the log of any of its games."""
        path = show_file_of(given) or given
        with ExitStack() as on_failure:
            if given == path or os.path.lexists(path):
                writer = ShowWriter.reopen(path)
                on_failure.callback(writer.close)
                with writer.for_reading() as file:
                    saved = read_show(given, file)
                writer.continue_from(saved.whole_bytes)
                if saved.upgrade:
                    writer.write(saved.upgrade)
            else:
                saved = read_show(given)
                writer = ShowWriter.create_with(path, saved.upgrade)
                on_failure.callback(writer.close)
            logs = GameLogs(path.parent, saved.logs.readable)
            notices = [torn_notice(path, saved.torn_line)]
            if not saved.state.plan.everybody_plays:
                notices += logs.make_room_for_lost_logs(saved.state)
            on_failure.pop_all()
        runner = cls(saved.history, writer, logs)
        runner.notice = joined(*notices) or None
        runner.save_logs()
        return runner

    def send(self, seat: Seat, command: Command, prompt_id: int | None = None) -> Future[None]:
        """Queues a command.

        The future is done once the command is on disk and published, or has been refused.
        A command that answers an earlier prompt than the present one is refused.
        """
        request = _Request(seat, command, prompt_id, copy_context(), Future())
        request.done.set_running_or_notify_cancel()
        self._waiting.append(request)
        try:
            self._show_thread.submit(self._hosts_context.copy().run, self._take_requests)
        except RuntimeError:
            raise BadFile(self.path, _("is closed: resume it to go on")) from None
        return request.done

    def submit(self, seat: Seat, command: Command, prompt_id: int | None = None) -> None:
        self.send(seat, command, prompt_id).result()

    def next_game(self, name: str = "", prompt_id: int | None = None) -> None:
        """Begins the next game for the person of this name. Teams keep their own names."""
        show = self.snapshot.state
        if show.turn is not None:
            raise IllegalMove(_("Finish this game first."))
        last = show.game.header
        rules = last.rules if show.game.is_dropped else show.hosting.next_rules(show.view)
        seed = derive_seed(last.seed or 0, "show", show.next_number)
        header = _next_header(show, Setup(last.game, show.plugin, rules), seed)
        if name.strip() and not (self.plan.teams or self.plan.everybody_plays):
            header = attrs.evolve(header, contestant=checked_name(name))
        self.submit(Seat.HOST, BeginGame(header), prompt_id)

    def subscribe(self, subscriber: Callable[[Sequence[Move]], object]) -> None:
        """Adds a subscriber, which is called on the runner's thread after each published move."""
        self._subscribers.append(subscriber)

    def save_logs(self) -> BadFile | None:
        """Waits until every log is up to date, and returns the fault if one cannot be written."""
        thread = self._logs_thread if self.plan.everybody_plays else self._show_thread
        return thread.submit(copy_context().run, self._update_logs, self.snapshot.state).result()

    def close(self) -> None:
        self._show_thread.shutdown()
        self._logs_thread.shutdown()
        self.game_logs.close()
        self._writer.close()

    def _take_requests(self) -> None:
        """Carries out all waiting commands, with one write and one wait for the disk."""
        history, moves, taken = self.snapshot.history, list[Move](), list[_Request]()
        while self._waiting:
            seat, command, prompt_id, context, done = request = self._waiting.popleft()
            try:
                if prompt_id not in (None, history.prompt_id):
                    raise StaleMove
                if (move := context.run(history.propose, seat, command)).events:
                    history = history.after(move)
                    moves.append(move)
                taken.append(request)
            except Exception as refusal:  # the sender raises it again
                done.set_exception(refusal)
        try:
            if moves:
                self._save_and_publish(history, moves)
        except Exception as error:
            self.fault = error if isinstance(error, BadFile) else self.fault
            for request in taken:
                request.done.set_exception(error)
        else:
            for request in taken:
                request.done.set_result(None)

    def _save_and_publish(self, history: History, moves: list[Move]) -> None:
        self._writer.write(b"".join(map(encode_move, moves)))
        before, now = self.snapshot.state, history.state
        if not self.plan.everybody_plays:
            self._update_logs(now)
        elif (before.turn and not now.turn) or (
            now.people is not before.people and now.finished_games
        ):
            self._logs_thread.submit(copy_context().run, self._update_logs, now)
        else:
            self.fault = None
        self.snapshot = Snapshot(history)
        for subscriber in self._subscribers:
            subscriber(moves)

    def _update_logs(self, show: ShowState) -> BadFile | None:
        fault = None
        try:
            (self._people_logs if self.plan.everybody_plays else self.game_logs).update(show)
        except BadFile as error:
            fault = error
        self.fault = fault
        return fault


def _check_suits_phones(setup: Setup, contestants: tuple[str, ...], plan: Plan) -> None:
    if contestants:
        raise BadRequest(
            _("A show on phones has no named contestants, as people join with their own names.")
        )
    if plan.game_each:
        raise BadRequest(_("In a show on phones, all the teams play every game together."))
    hosting_rules(setup.game).check_suits_phones(setup.rules)


def _next_header(show: ShowState, setup: Setup, seed: int | None) -> Header:
    header = new_header(setup, seed)
    return attrs.evolve(
        header,
        seats=attrs.evolve(header.seats, banker=PERSON),
        show=Show(show.header.id, show.next_number, show.header.contestants),
        contestant=show.next_name,
    )

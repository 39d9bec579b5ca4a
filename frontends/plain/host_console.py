"""The host's line-by-line console. It keeps the window moving while it waits for a line."""

import os
import queue
import sys
import threading
from collections.abc import Callable

from engine.core.spelling import HELPS, is_one_of
from engine.core.typed_moves import read_move
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.show.commands import GoOn
from engine.show.events import Step
from engine.words.translation import _
from frontends.plain.host_output import HostOutput, print_reply
from frontends.plain.lines import InputEnded, cleaned, is_quit
from frontends.screens.any_game.navigator import GameNavigator
from frontends.show.commands.row import HostCommand
from frontends.show.commands.table import host_commands
from frontends.show.host import Host


class PlainConsole:
    """The host's console in plain lines.

    No result waits for the host here, so a script needs no line to go on from one. A show that runs
    itself goes on to its end even if the input ends.
    """

    def __init__(
        self, host: Host, navigator: GameNavigator, step_window: Callable[[], bool]
    ) -> None:
        """`step_window` says whether the host has quit in the room's window."""
        self._host, self._step_window = host, step_window
        self._output = HostOutput(host, navigator, step_window)
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self._has_input_ended = False
        host.pacer.waits_for_host = host.room.runs_itself

    def run(self) -> None:
        """Reads and runs commands until `quit`."""
        threading.Thread(target=self._read_lines, args=(_input_to_wait_on(),), daemon=True).start()
        self._output.print_words()
        try:
            while True:
                prompt_id = self._output.ask()
                if (line := self._wait(prompt_id)) is None:
                    continue  # the room has moved the game on
                if is_quit(line):
                    return
                try:
                    self.obey(line)
                except (IllegalMove, BadRequest, BadFile) as refusal:
                    self._output.print_refusal(refusal)
        finally:
            self._output.stop()

    def obey(self, line: str) -> None:
        host = self._host
        host.update()
        word, _space, rest = line.partition(" ")
        if host.room.tally and not word:
            word = "continue"
        command = self._command_called("ring" if word.lower() == "r" else word)
        if command and command.word == "close":
            self._check_is_no_second_close()
        if command:
            print_reply(command.run(rest))
        elif is_one_of(word, *HELPS):
            self._output.print_help()
        elif host.draft:
            host.set_offer(line)
        elif host.room.step is Step.ANSWER and host.room.question is None:
            host.play(GoOn())
            self.obey(line)
        elif host.room.question is None:  # otherwise the question is asked again
            move = read_move(host.table.game, host.view, line, host.table.header.rules.currency)
            host.play_as_player(move)

    def _check_is_no_second_close(self) -> None:
        """Refuses a second `close` in a row, which would skip answers that have just opened."""
        room = self._host.room
        has_just_opened = room.are_answers_open and room.tally and not room.answered
        if has_just_opened and self._output.is_news("second close", self._host.prompt_id):
            raise IllegalMove(
                _('Nobody has answered this yet. To close it all the same, type "close" again.')
            )

    def _command_called(self, word: str) -> HostCommand | None:
        for command in host_commands(self._host):
            is_the_players = command.is_also_a_players_word and not command.is_offered
            if is_one_of(word, command.word) and not is_the_players:
                return command
        return None

    def _read_lines(self, descriptor: int) -> None:
        # Not `sys.stdin`, whose lock this thread would still hold when Python exits.
        with os.fdopen(descriptor, "rb", buffering=0, closefd=False) as raw:
            while line := raw.readline(1000):
                self._lines.put(cleaned(line.decode(sys.stdin.encoding, "replace")))
        self._lines.put(None)

    def _wait(self, prompt_id: int) -> str | None:
        host = self._host
        while host.prompt_id == prompt_id:
            if self._has_input_ended and not self._goes_on_by_itself():
                if not host.room.is_between_games:
                    raise InputEnded
                return "quit"
            try:
                line = self._lines.get(timeout=1 / 100)
            except queue.Empty:
                if self._step_window():
                    return "quit"
                host.update()
                self._output.print_news()
                continue
            if line is not None:
                return line
            self._has_input_ended = True
        return None

    def _goes_on_by_itself(self) -> bool:
        room = self._host.room
        is_stopped = room.step is Step.LOBBY or room.is_over or room.is_paused or not room.names
        return room.runs_itself and not is_stopped


def _input_to_wait_on() -> int:
    """A descriptor for the input, on which a thread can wait without holding up the others.

    On Windows a library that is being loaded looks at standard input, and hangs for as long as
    another thread reads from a pipe there. So the pipe is moved to a descriptor of its own.
    """
    standard = sys.stdin.fileno()
    if sys.platform != "win32" or sys.stdin.isatty():
        return standard
    own = os.dup(standard)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), standard)
    return own

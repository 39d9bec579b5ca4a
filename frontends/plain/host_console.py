"""The host's line-by-line console. It keeps the window moving while it waits for a line."""

import os
import queue
import sys
import threading
from collections.abc import Callable

from engine.core.game import Seat
from engine.core.moves import Update
from engine.core.spelling import HELPS, is_one_of
from engine.core.table import Table
from engine.core.typed_moves import read_move
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.words.text import in_groups, joined, listed
from engine.words.translation import N_, _
from frontends.plain.lines import InputEnded, cleaned, is_quit
from frontends.reports.printing import print_line, print_sections
from frontends.scene.hosting.commands import host_commands, scores_on_show
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.host_command import HostCommand, Reply
from frontends.scene.hosting.scoreboard import proof_sections
from frontends.scene.presenting.game_folders import presenter_for
from frontends.scene.presenting.presentation import Moment

_WORDS = N_(
    "You can also type undo, mean, peek, sheet, scores, window or quit. "
    'Within a round, "call" begins an offer, and "cancel" drops it.'
)
_MORE_WORDS = N_(
    '"skip" skips a question, "finale" shows the winners after a game, and "fingerprint" shows '
    "the room that the layout is fixed."
)


class PlainConsole:
    def __init__(self, host: Host, step_window: Callable[[], None]) -> None:
        self._host, self._show, self._step_window = host, host.show, step_window
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self._table: Table | None = None
        self._told_seq = 0
        self._last_finale: int | None = None

    def run(self) -> None:
        """Until `quit`."""
        threading.Thread(target=self._read_lines, daemon=True).start()
        self._print_words()
        while True:
            with self._show.lock:  # a phone's move and the dealer's answer to it come together
                asked_at = self._show.asked_at
            self._ask()
            if (line := self._wait(asked_at)) is None:
                continue  # the room has moved the game on
            if is_quit(line):
                return
            try:
                self.obey(line)
            except (IllegalMove, BadRequest, BadFile) as refusal:
                print_line(str(refusal))

    def _print_words(self) -> None:
        print_line(_(_WORDS))
        print_line(_(_MORE_WORDS))

    def _read_lines(self) -> None:
        # Not `sys.stdin`, whose lock this thread would still hold when Python exits.
        with os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
            while line := raw.readline(1000):
                self._lines.put(cleaned(line.decode(sys.stdin.encoding, "replace")))
        self._lines.put(None)

    def _wait(self, asked_at: int) -> str | None:
        while self._show.asked_at == asked_at:
            try:
                line = self._lines.get(timeout=1 / 100)
            except queue.Empty:
                self._step_window()
                continue
            if line is None:
                if self._show.state.turn is None:
                    return "quit"
                raise InputEnded
            return line
        return None

    def _ask(self) -> None:
        host, view = self._host, self._show.host_view
        self._narrate()
        host.follow()
        while host.is_valuing:
            self._step_window()
            threading.Event().wait(1 / 100)
        if host.is_answer_on_show:
            self._print_answer_on_show()
        if view.room.is_over:
            self._print_scores()
            if view.room.is_after_last_contestant and self._last_finale != view.room.number:
                self._last_finale = view.room.number
                _print_reply(scores_on_show(host))
            print_line(self._what_next())
        elif host.is_bankers_turn:
            self._ask_banker()
        else:
            self._ask_players()

    def _print_scores(self) -> None:
        room = self._show.room_view
        print_sections((self._host.scoreboard()[0], *proof_sections(room)))

    def _what_next(self) -> str:
        return _(
            'Type "scores" to show the room, "next" for {name}, or "next NAME".',
            name=self._show.host_view.next_name,
        )

    def _ask_players(self) -> None:
        host, room = self._host, self._show.room_view
        if dialog := host.question_dialog():
            print_line(" ".join((f"{dialog.title}:", *dialog.lines, dialog.figure)))
            print_line(_('Type "right" or "wrong".'))
            return
        if room.takes_turns:
            print_line(_("Turn: {team}", team=room.team))
        shown = presenter_for(self._show.table).present(Moment(host.view, is_players_turn=True))
        print_line(" ".join([*shown.status, shown.question]))

    def _print_answer_on_show(self) -> None:
        print_line(_("The room sees the answer. Press Enter to go on."))

    def _is_told(self, update: Update) -> bool:
        return True

    def _narrate(self) -> None:
        table = self._show.table
        if table is not self._table:
            self._table, self._told_seq = table, 0
            print_line(joined(_(table.header.rules.name), table.header.player_name, between=": "))
            digits = in_groups(table.header.fingerprint or "")
            print_line(_("Fingerprint of the layout: {digits}", digits=digits))
        with table.lock:  # a phone may be making a move
            updates, self._told_seq = list(table.updates(after=self._told_seq)), table.seq
        for update in filter(self._is_told, updates):
            print_line(update.sentence)

    def _ask_banker(self) -> None:
        dialog = self._host.offer_dialog()
        print_line(" ".join((f"{dialog.title}: {dialog.figure}.", *dialog.lines)))
        answers = [
            f'"{_(command.word)}"'
            for command in host_commands(self._host)
            if command.is_offered and command.is_choice and not command.needs_console
        ]
        if self._host.draft:
            answers.append(_("another amount"))
        if self._host.draft and not self._show.plan.phones:
            answers += [_('"gift NAME"'), _('"gift NAME = VALUE"')]
        print_line(_("Type {answers}.", answers=listed(answers, "or")))

    def obey(self, line: str) -> None:
        host, table = self._host, self._show.table
        word, _space, rest = line.partition(" ")
        if host.is_answer_on_show and not word:
            word = "continue"
        if command := self._command_called("ring" if word.lower() == "r" else word):
            if (reply := command.run(rest)) is not None:
                _print_reply(reply)
        elif is_one_of(word, *HELPS):
            self._print_words()
        elif host.draft:
            host.set_offer(line)
        elif self._show.room_view.question is None:  # otherwise the question is asked again
            move = read_move(table.game, host.view, line, table.header.rules.currency)
            self._show.play(Seat.PLAYER, move)

    def _command_called(self, word: str) -> HostCommand | None:
        for command in host_commands(self._host):
            is_the_players = command.is_also_a_players_word and not command.is_offered
            if is_one_of(word, command.word) and not is_the_players:
                return command
        return None


def _print_reply(reply: Reply) -> None:
    if reply.sentence or not reply.sections:
        for line in reply.sentence.split("\n"):
            print_line(line)
    elif not reply.is_on_screen:  # between games the scoreboard is printed in any case
        print_sections(reply.sections)

"""The host's line-by-line console. It keeps the window moving while it waits for a line."""

import os
import queue
import sys
import threading
from collections.abc import Callable

from engine.core.spelling import is_one_of
from engine.core.table import Table
from engine.core.typed_moves import read_move
from engine.errors import BadFile, BadRequest, IllegalMove
from engine.words.text import in_groups, listed
from engine.words.translation import N_, _
from frontends.plain.lines import InputEnded, cleaned, is_quit
from frontends.reports.printing import print_line, print_sections
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.poster import poster_of
from frontends.scene.hosting.scoreboard import scoreboard_sections
from frontends.scene.presenting.game_folders import presenter_for
from frontends.scene.presenting.presentation import Moment

_WORDS = N_(
    "You can also type undo, mean, peek, sheet, scores, window or quit. "
    'Within a round, "call" begins an offer, and "cancel" drops it.'
)


_COMMANDS = (
    *(N_("undo"), N_("mean"), N_("peek"), N_("sheet"), N_("scores"), N_("window"), N_("next")),
    *(N_("ring"), N_("call"), N_("cancel"), N_("gift"), N_("right"), N_("wrong"), N_("accept")),
    *(N_("refuse"), "swap", "gamble", "help"),
)


class PlainConsole:
    def __init__(
        self,
        actions: HostActions,
        open_window: Callable[[], None],
        step_window: Callable[[], None],
    ) -> None:
        self._actions, self._show = actions, actions.show
        self._open_window, self._step_window = open_window, step_window
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self._table: Table | None = None

    def run(self) -> None:
        """Until `quit`."""
        threading.Thread(target=self._read_lines, daemon=True).start()
        print_line(_(_WORDS))
        while True:
            self._ask()
            if (line := self._wait(self._show.table.seq)) is None:
                continue  # the room has moved the game on
            if is_quit(line):
                return
            try:
                self._obey(line)
            except (IllegalMove, BadRequest, BadFile) as refusal:
                print_line(str(refusal))

    def _read_lines(self) -> None:
        # Not `sys.stdin`, whose lock this thread would still hold when Python exits.
        with os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
            while line := raw.readline(1000):
                self._lines.put(cleaned(line.decode(sys.stdin.encoding, "replace")))
        self._lines.put(None)

    def _wait(self, seq: int) -> str | None:
        while self._show.table.seq == seq:
            try:
                line = self._lines.get(timeout=1 / 100)
            except queue.Empty:
                self._step_window()
                continue
            if line is None:
                if self._show.table.turn is None:
                    return "quit"
                raise InputEnded
            return line
        return None

    def _ask(self) -> None:
        table, actions = self._show.table, self._actions
        if table is not self._table:
            self._table = table
            print_line(f"{_(table.header.rules.name)}: {table.header.player_name}")
            digits = in_groups(table.header.fingerprint or "")
            print_line(_("Fingerprint of the layout: {digits}", digits=digits))
            table.subscribe(lambda update: print_line(update.sentence))
        actions.follow()
        while actions.is_valuing:
            self._step_window()
            threading.Event().wait(1 / 100)
        if table.turn is None:
            print_sections(scoreboard_sections(self._show))
            name = self._show.next_name
            print_line(
                _('Type "scores" to show the room, "next" for {name}, or "next NAME".', name=name)
            )
        elif actions.is_bankers_turn:
            self._ask_banker()
        elif dialog := actions.question_dialog():
            print_line(" ".join((f"{dialog.title}:", *dialog.lines, dialog.figure)))
            print_line(_('Type "right" or "wrong".'))
        else:
            if self._show.plan.takes_turns:
                print_line(_("Turn: {team}", team=actions.quiz.team))
            shown = presenter_for(table).present(Moment(actions.view, is_players_turn=True))
            print_line(" ".join([*shown.status, shown.question]))

    def _ask_banker(self) -> None:
        dialog = self._actions.dialog()
        print_line(" ".join((f"{dialog.title}: {dialog.figure}.", *dialog.lines)))
        answers = [f'"{_(move.id)}"' for move in self._actions.moves()]
        if self._actions.draft:
            answers += [_("another amount"), _('"gift NAME"'), _('"gift NAME = VALUE"')]
        print_line(_("Type {answers}.", answers=listed(answers, "or")))

    def _obey(self, line: str) -> None:
        actions, table = self._actions, self._show.table
        word, _space, rest = line.partition(" ")
        match next((name for name in _COMMANDS if is_one_of(word, name)), word.lower()):
            case "undo":
                actions.quiz.undo()
            case "right" | "wrong" as result:
                actions.quiz.mark(right=result == "right")
            case "mean":
                actions.toggle_worked_mean()
                poster = poster_of(self._show) if self._show.worked_mean_seq else None
                print_line("; ".join((poster.text, *poster.items)) if poster else "")
            case "peek":
                print_sections([actions.secrets()])
            case "sheet":
                print_line(actions.write_sheet())
            case "scores":
                self._show.scoreboard_is_up = table.turn is None
                if table.turn is not None:
                    print_sections(scoreboard_sections(self._show))
            case "window":
                self._open_window()
            case "next":
                if change := actions.next_game(rest):
                    print_line(change)
            case "help" | "?":
                print_line(_(_WORDS))
            case "ring" | "r":
                if rest:
                    actions.set_offer(rest)
                actions.make("ring")
            case "call":
                actions.call_early()
            case "cancel":
                actions.drop_draft()
            case "gift":
                actions.set_gift(rest)
            case name if any(name == move.id for move in actions.moves()):
                actions.make(name)
            case _ if actions.draft:
                actions.set_offer(line)
            case _ if actions.quiz.question:
                pass  # it is asked again
            case _:
                table.play(read_move(table.game, actions.view, line, table.header.rules.currency))

"""The host's line-by-line console. It keeps the window moving while it waits for a line."""

import os
import queue
import sys
import threading
from collections.abc import Callable

from engine.core.table import Table
from engine.errors import BadFile, BadRequest, IllegalMove
from frontends.plain.lines import InputEnded, cleaned, is_quit, say
from frontends.reports.printing import print_sections
from frontends.scene.hosting.controls import HostControls
from frontends.scene.hosting.scoreboard import grouped, scoreboard_sections

_WORDS = "You can also type undo, peek, sheet, scores, window or quit."


class PlainConsole:
    def __init__(
        self, desk: HostControls, open_window: Callable[[], None], step_window: Callable[[], None]
    ) -> None:
        self._desk, self._show = desk, desk.show
        self._open_window, self._step_window = open_window, step_window
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=100)
        self._table: Table | None = None

    def run(self) -> None:
        """Until `quit`."""
        threading.Thread(target=self._read_lines, daemon=True).start()
        say(_WORDS)
        while True:
            self._ask()
            if (line := self._wait(self._show.table.seq)) is None:
                continue  # the room has moved the game on
            if is_quit(line):
                return
            try:
                self._obey(line)
            except (IllegalMove, BadRequest, BadFile) as refusal:
                say(str(refusal))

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
        table, desk = self._show.table, self._desk
        if table is not self._table:
            self._table = table
            say(f"{table.header.rules.name}: {table.header.contestant}")
            say(f"Fingerprint of the layout: {grouped(table.header.fingerprint or '')}")
            table.subscribe(lambda update: say(update.sentence))
        desk.follow()
        while desk.is_valuing:
            self._step_window()
            threading.Event().wait(1 / 100)
        if table.turn is None:
            print_sections(scoreboard_sections(self._show))
            name = self._show.next_name
            say(f'Type "scores" to show the room, "next" for {name}, or "next NAME".')
        elif desk.is_bankers_turn:
            say(" ".join(desk.notes()))
            say(f'Type "ring" to offer {table.header.rules.money(desk.offer)}, or another amount.')
        else:
            say(" ".join([*table.game.status(table.view), table.game.ask(table.view)]))

    def _obey(self, line: str) -> None:
        desk, table = self._desk, self._show.table
        word, _, rest = line.partition(" ")
        match word.lower():
            case "undo":
                table.undo()
            case "peek":
                print_sections([desk.peek()])
            case "sheet":
                say(f"Open this in a browser and print it: {desk.write_sheet()}")
            case "scores":
                self._show.scoreboard_is_up = table.turn is None
                if table.turn is not None:
                    print_sections(scoreboard_sections(self._show))
            case "window":
                self._open_window()
            case "next":
                self._show.next_contestant(rest)
            case "help" | "?":
                say(_WORDS)
            case "ring" | "r" if desk.is_bankers_turn:
                if rest:
                    desk.set_offer(rest)
                desk.ring()
            case "ring" | "r":
                say("It is not time for an offer.")
            case _ if desk.is_bankers_turn:
                desk.set_offer(line)
            case _:
                table.play(table.game.parse(table.view, line))

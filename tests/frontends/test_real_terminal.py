"""The installed command on a real pseudo-terminal."""

import signal
import subprocess

import pytest

from engine.store.logs.reader import verify_log
from tests.support.environments import PROJECT
from tests.support.games import answer, events_of, new_table
from tests.support.terminal import DEALHOUSE, DOWN, ENTER, ESCAPE, LEFT, RIGHT, Terminal

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind.")

ALTERNATE_SCREEN = "\x1b[?1049h"


def test_a_whole_game_by_typing_arrows_and_mouse(tmp_path, monkeypatch):
    monkeypatch.setattr(Terminal, "most_read_at_once", 64)  # as on a busy machine
    log = tmp_path / "game.jsonl"
    with Terminal("play", "--seed", 1, "--log", log) as terminal:
        terminal.wait_for("Choose your case")
        terminal.send("7" + ENTER)
        terminal.wait_for("Open 1 case")
        terminal.click(" 11 ")
        terminal.send("ddd")
        terminal.click("No deal (N)")
        terminal.wait_for("Round 2")
        terminal.send("3" + ENTER + " ")
        terminal.wait_for("Deal (D)")
        terminal.send(LEFT + ENTER)
        terminal.click("Reveal all")
        terminal.send(" ")
        terminal.wait_for("YOU WIN")
        terminal.send("q")
        assert terminal.exit_status() == 0
        assert "The player wins" in terminal.text
    expected = answer(new_table(), 7, 11, "no deal", 3, "deal", "reveal")
    assert events_of(verify_log(log)) == events_of(expected)


def test_the_menu_leads_to_a_game_and_to_its_replay():
    with Terminal() as terminal:
        terminal.click("New game")
        terminal.wait_for("United Kingdom")
        terminal.send(DOWN * 2 + ENTER + ENTER)
        terminal.wait_for("£250,000 ")
        terminal.send("4" + ENTER + ESCAPE)
        terminal.click("Your record")
        terminal.click("All replays")
        terminal.click("unfinished (Round 1)")
        terminal.wait_for("Paused")
        terminal.send(RIGHT)
        assert terminal.wait_for("Case 4 is set aside")


def test_ctrl_c_leaves_the_terminal_as_it_was():
    with Terminal("play") as terminal:
        terminal.wait_for("Choose your case")
        terminal.send("\x03")
        terminal.wait_for("dealhouse resume")
        modes = termios.tcgetattr(terminal.child.child_fd)[3]
        assert terminal.exit_status() == 130
    assert modes & termios.ECHO and modes & termios.ICANON
    after = terminal.raw.rpartition(ALTERNATE_SCREEN)[2]
    assert all(code in after for code in ("\x1b[?1049l", "\x1b[?1000l", "\x1b[?25h"))
    assert "Traceback" not in terminal.raw


def test_resizing():
    with Terminal("play", "us") as terminal:
        terminal.wait_for("Choose your case")
        terminal.resize(40, 10)
        terminal.wait_for("too small")
        terminal.resize(150, 45)
        assert terminal.find("$1,000,000")[0] > 120


def test_without_colour_an_opened_prize_still_looks_different():
    with Terminal("play", "--seed", 7, env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("Choose your case")
        terminal.send("7\r1\r")
        terminal.wait_for("Case 1 held $10 ")
        x, y = terminal.find("$4,000")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    assert terminal.screen.buffer[y][x].reverse
    assert "".join(cell.data for cell in cells if cell.strikethrough) == "$10"
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}


@pytest.mark.parametrize(("size", "env"), [((80, 24), {"TERM": "dumb"}), ((50, 12), {})])
def test_a_dumb_or_small_terminal_gets_plain_mode(size, env):
    with Terminal("play", size=size, env=env) as terminal:
        terminal.wait_for("Choose your case (1 to 11)")
        terminal.send("quit\r")
        assert terminal.exit_status() == 0
    assert "\x1b" not in terminal.raw


def test_the_plain_console_ends_on_sigterm():
    command = [DEALHOUSE, "host", PROJECT / "docs/examples/classroom.toml", "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        host.stdout.readline()
        host.terminate()
        assert host.wait(30) == -signal.SIGTERM

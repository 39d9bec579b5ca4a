import subprocess
from functools import partial

import pytest

from engine.store.logs.reader import read_log, verify_log
from tests.support.environments import PROJECT, new_environment, pip
from tests.support.games import events_of
from tests.support.terminal import DEALHOUSE
from tests.support.window import WindowDriver
from tests.support.xvfb import until, virtual_display

pytestmark = pytest.mark.slow


def test_a_whole_game_with_real_clicks(tmp_path):
    log = tmp_path / "game.jsonl"
    command = [DEALHOUSE, "play", "--window", "--seed", "1", "--log", log]
    with virtual_display() as display, subprocess.Popen(command, env=display.env) as game:
        try:
            window, size = display.window()
            twin = WindowDriver("classic", size=size)  # the same game, to say where the buttons are
            for answer in ("7", "2", "no deal", "11", "deal", "reveal"):
                place = twin.centre_of(answer)
                twin.answer(answer)
                click = partial(display.click, window, place)
                click()
                until(lambda: read_log(log).table.seq >= twin.table.seq, click, pause=1)
            assert len(display.picture().getcolors(1 << 24)) > 1000
            until(
                lambda: game.poll() is not None,
                lambda: display.click(window, twin.centre_of("quit")),
            )
        finally:
            game.kill()
    assert game.returncode == 0 and events_of(verify_log(log)) == events_of(twin.table)


def test_the_window_on_pygame_ce(tmp_path):
    programs = new_environment(tmp_path / "ce", "-e", f"{PROJECT}[test]")
    pip(programs, "uninstall", "-y", "pygame", "pygame-ce")
    pip(programs, "install", "-c", PROJECT / "requirements.lock", "pygame-ce")
    subprocess.run([programs / "python", "-c", "import pygame; assert pygame.IS_CE"], check=True)
    tests = ["tests/frontends/test_window.py", f"{__file__}::test_a_whole_game_with_real_clicks"]
    subprocess.run([programs / "python", "-m", "pytest", "-q", *tests], cwd=PROJECT, check=True)

"""The product as others get it: installed in a new environment, away from the checkout."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.environments import PAGES, PROJECT, new_environment, pip
from tests.support.terminal import Terminal
from tests.support.xvfb import until, virtual_display

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("installed")]
EXAMPLES = PROJECT / "docs" / "examples"
README = (PROJECT / "README.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The wheel, with the craps tutorial's package beside it."""
    folder = tmp_path_factory.mktemp("wheel")
    pip(Path(sys.executable).parent, "wheel", "--no-deps", "-w", folder, PROJECT)
    (wheel,) = folder.glob("*.whl")
    return new_environment(
        folder / "env",
        f"{wheel}[plot,research,gym]",
        "pandas",
        EXAMPLES / "craps",
        EXAMPLES / "json_frontend",
    )


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def output(programs, program, *args, typed=""):
    done = subprocess.run(
        [programs / program, *args], input=typed, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, (args, done.stderr)
    return done.stdout


def in_a_window(*command, act=lambda display: None):
    with (
        virtual_display() as display,
        subprocess.Popen(command, env=display.env, process_group=0) as game,
    ):
        try:
            display.window()
            until(lambda: len(display.picture().getcolors(1 << 24)) > 1000)
            act(display)
            assert game.poll() is None
        finally:
            with suppress(ProcessLookupError):
                os.killpg(game.pid, signal.SIGKILL)


def check_the_main_jobs(programs):
    assert "The player wins" in output(programs, "dealhouse", "play", typed="1\n2\ndeal\n")
    assert json.loads(output(programs, "dealhouse", "replay", "--json"))["finished"]
    assert "runny" in output(programs, "dealhouse", "cards", "--plays", "1000")
    assert str(programs.parent) in output(
        programs, "python", "-c", "import dealhouse; print(dealhouse)"
    )
    in_a_window(programs / "dealhouse", "--window")


def test_the_wheel(programs):
    check_the_main_jobs(programs)


def test_installing_from_git(tmp_path):
    check_the_main_jobs(new_environment(tmp_path / "env", f"git+{PROJECT.as_uri()}"))


@pytest.mark.parametrize("installer", ["pipx install", "uv tool install"])
def test_the_readmes_ways_to_have_the_command_everywhere(tmp_path, monkeypatch, installer):
    assert f"`{installer} .`" in README
    for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR", "UV_CACHE_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    for name in ("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "bin"))
    output(Path(sys.executable).parent, *installer.split(), "--python", sys.executable, PROJECT)
    assert "The player wins" in output(tmp_path / "bin", "dealhouse", "play", typed="1\n2\ndeal\n")


def test_the_readmes_first_commands_in_a_new_clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", PROJECT, tmp_path / "clone"], check=True)
    make = ["make", "-C", tmp_path / "clone", f"PYTHON={sys.executable}", "VENV=.venv"]
    played = subprocess.run([*make, "play"], input="1\n2\ndeal\n", capture_output=True, text=True)
    assert played.returncode == 0 and "The player wins" in played.stdout
    in_a_window(*make, "window")


def test_every_command_in_the_readmes_table(programs):
    played = shlex.split("bots uk --bot never --games 2 --logs played")
    output(programs, "dealhouse", *played)
    output(programs, "dealhouse", "export", "played", "--layout", "events", "--out", "games.csv")
    output(programs, "dealhouse", "play", typed="1\n2\ndeal\n")
    commands = re.findall(r"^\| (?:[\w ]+ \| )?`(dealhouse (?!--window).*?)`", README, re.MULTILINE)
    assert len(commands) > 10
    for command in commands:
        assert output(programs, *command.replace("LOG...", "played").split(), typed="quit\n")


def test_an_outside_game_works_everywhere(programs):
    def is_finished():
        return json.loads(output(programs, "dealhouse", "replay", "--json"))["finished"]

    assert "craps" in output(programs, "dealhouse", "games")
    output(programs, "dealhouse", "play", "craps", "--log", "plain.jsonl", typed="quit\n")
    assert "The bet pays" in output(programs, "dealhouse", "resume", typed="roll\n" * 200)
    assert "ok" in output(programs, "dealhouse", "verify", "plain.jsonl")
    with Terminal("play", "craps", "--seed", 1, program=programs / "dealhouse") as terminal:
        terminal.click("Roll (R)")
        until(is_finished, lambda: terminal.settle() or terminal.send("r"))
        assert terminal.wait_for("The bet pays")

    def roll_to_the_end(display):
        display.xdotool("mousemove", 640, 400)
        until(is_finished, lambda: display.xdotool("key", "r"))

    in_a_window(programs / "dealhouse", "play", "craps", "--window", act=roll_to_the_end)
    json_lines = ["play", "craps", "--frontend", "json"]
    assert '"moves": []' in output(programs, "dealhouse", *json_lines, typed="roll\n" * 300)
    in_bulk = shlex.split("dealhouse bots craps --bot random --games 30k --seed 1 --json")
    (row,) = json.loads(output(programs, *in_bulk))["bots"]
    assert abs(row["mean"] - 2 * 244 / 495) < 3.5 * row["stderr"]


def test_the_agent_comes_close_to_the_optimum(programs):
    report = output(programs, "python", EXAMPLES / "train_agent.py")
    assert 90 < float(re.search(r"([\d.]+)% of the optimum", report)[1]) <= 101


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```" in page.read_text(encoding="utf-8")],
    ids=lambda page: page.name,
)
def test_every_example_in_the_docs_runs(programs, page):
    for before, language, code in re.findall(
        r"(.*?)```(\w*)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL
    ):
        if name := re.search(r"[Ss]ave this as `(.+?)`", before):
            Path(name[1]).write_text(code, encoding="utf-8")
            if language == "toml":
                output(programs, "dealhouse", "play", name[1], typed="quit\n")
        elif language == "python":
            output(programs, "python", "-c", code)
        elif language == "json":
            assert json.loads(code)["type"]
        elif language == "sh":
            for command in map(shlex.split, code.replace("--display 2", "").splitlines()):
                if command[0] != "make":  # those have a test of their own
                    output(programs, *command, typed="quit\n")
        else:
            assert language == "text"

"""A real Dask scheduler and two worker processes, on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.games import run, run_json, write_toml
from tests.support.terminal import DEALHOUSE
from tests.support.xvfb import until

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(tmp_path):
    card = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(role, *flags):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1"]
            command += [
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
                "--scheduler-file",
                card,
                *flags,
            ]
            process = stack.enter_context(
                subprocess.Popen(command, cwd="/", stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        address = json.loads(until(lambda: card.exists() and card.read_text()))["address"]
        yield address, [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]


def test_the_figures_are_those_of_a_local_run_even_if_a_worker_is_killed(
    tmp_path, monkeypatch, cluster
):
    address, workers = cluster
    cards = ["cards", "--plays", "200k", "--seed", 1]
    assert run_json(*cards, "--cluster", address) == run_json(*cards)

    shuffles = ["shuffles", "--plays", "100k", "--seed", 1]
    assert run_json(*shuffles, "--cluster", address) == run_json(*shuffles)

    monkeypatch.chdir(tmp_path)  # where the workers are not, so the bot's source must travel
    marks = tmp_path / "marks"
    marks.mkdir()
    source = f"""import os, pathlib, time
def bot(view, rng):
    pathlib.Path({str(marks)!r}, str(os.getpid())).touch()
    time.sleep(0.002)
    return rng.random() < 0.3
"""
    write_toml(tmp_path, source, "slow.py")
    bots = ["bots", "--bot", "slow.py:bot", "--bot", "optimal", "--games", "2000", "--seed", "1"]
    with subprocess.Popen(
        [DEALHOUSE, *bots, "--json", "--cluster", address], stdout=subprocess.PIPE
    ) as command:
        until(lambda: all((marks / str(worker.pid)).exists() for worker in workers), pause=0.02)
        workers[0].kill()
        assert command.poll() is None
        out, _ = command.communicate(timeout=120)
    assert json.loads(out) == run_json(*bots)


def test_a_scheduler_that_is_not_there():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, but not listening
        result = run("cards", "--cluster", f"127.0.0.1:{ours.getsockname()[1]}")
    assert result.exit_code == 1 and "No Dask scheduler answers" in result.stderr


def test_what_the_workers_lack_is_named(tmp_path, monkeypatch, cluster):
    address, _ = cluster
    monkeypatch.chdir(tmp_path)
    write_toml(tmp_path, "ANSWER = True", "neighbour.py")
    write_toml(tmp_path, "import neighbour\nbot = lambda view, rng: neighbour.ANSWER", "mine.py")
    result = run("bots", "--bot", "mine.py:bot", "--cluster", address)
    assert result.exit_code == 1 and "mine.py, line 1: on a worker" in result.stderr

    (info := tmp_path / "site" / "dealhouse-99.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: dealhouse\nVersion: 99\n")
    monkeypatch.syspath_prepend(info.parent)
    assert "needs Dealhouse 99" in run("cards", "--cluster", address).stderr

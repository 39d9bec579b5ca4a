import errno
import json
import os
import subprocess
from itertools import accumulate

import pytest

from engine.errors import BadFile
from engine.store.logs import live_games
from engine.store.logs import writer as log_writer
from engine.store.logs.reader import verify_log
from tests.support.environments import not_on_windows
from tests.support.games import answer, events_of, refusing_answers, run, saved_game, write_toml
from tests.support.sizes import sized
from tests.support.terminal import DEALHOUSE


@sized("every", quick=23, full=1)
def test_resume_from_a_log_cut_at_any_byte(tmp_path, every):
    """The cuts beside a line's end and inside a letter are always tried."""
    game = write_toml(tmp_path, 'name = "Été"\nprizes = [1, 20, 300, 4000]')
    answers = [1, 2, "no deal", 3, "no deal", "swap"]
    saved_game(tmp_path / "whole.jsonl", *answers, game=game)
    whole = (tmp_path / "whole.jsonl").read_bytes()
    lines = whole.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, lines))]
    moves = [(at, json.loads(line).get("move")) for at, line in zip(starts, lines, strict=False)]
    boundaries = [at for at, move in moves if move]
    answered_at = [
        boundaries[n + 1]
        for n, move in enumerate([m for _, m in moves if m][:-1])
        if move["seat"] == "player"
    ]

    path = tmp_path / "cut.jsonl"
    for size in range(len(whole) - 1):
        if size % every and whole[size] < 128 and all(abs(size - at) > 2 for at in starts):
            continue
        path.write_bytes(whole[:size])
        if size < starts[1] - 1:
            with pytest.raises(BadFile, match=r"empty|cut short"):
                live_games.resume(path)
            assert path.read_bytes() == whole[:size]
            continue
        live = live_games.resume(path)
        with live.table as table:
            assert (live.notice is None) == (size in boundaries or size + 1 in boundaries)
            answer(table, *answers[sum(at <= size + 1 for at in answered_at) :])
        assert path.read_bytes() == whole, size


def test_a_windows_log_can_be_resumed(tmp_path):
    path = tmp_path / "game.jsonl"
    saved_game(path, 1, 2)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    with live_games.resume(path).table as table:
        answer(table, "deal", "reveal")
    assert events_of(verify_log(path)) == events_of(table)


def test_a_full_disk_refuses_the_move_and_keeps_the_log_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.jsonl"
    saved_game(path, 1)
    before = path.read_bytes()
    with live_games.resume(path).table as table:
        with monkeypatch.context() as patch, pytest.raises(BadFile, match="the disk is full"):
            patch.setattr(os, "fsync", full)
            answer(table, 2)
        assert path.read_bytes() == before
        answer(table, 3)
    assert [opening.case for opening in verify_log(path).view.opened] == [3]


def test_a_read_only_folder_gets_a_clear_message(monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(log_writer, "FileIO", read_only)
    result = run("play")
    assert result.exit_code == 1 and "cannot be saved: the disk is read-only" in result.stderr


def test_no_log_is_written_that_could_not_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(log_writer.LogWriter, "most_bytes", 2048)
    with pytest.raises(BadFile, match="limited to 2 KiB"):
        saved_game(tmp_path / "game.jsonl", *refusing_answers())
    assert verify_log(tmp_path / "game.jsonl").seq > 3


def test_a_log_never_overwrites_a_file(tmp_path):
    path = write_toml(tmp_path, "precious")
    result = run("play", "--log", path)
    assert result.exit_code == 1 and "already exists" in result.stderr
    assert path.read_text() == "precious"


def test_one_process_holds_a_log_until_it_is_killed(tmp_path):
    path = tmp_path / "game.jsonl"
    command = [DEALHOUSE, "play", "--log", path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("1\n2", file=game.stdin, flush=True)
        offer = next(line for line in game.stdout if "the banker offers" in line)
        with pytest.raises(BadFile, match="being played in another"):
            live_games.resume(path)
        game.kill()
    result = run("resume", answers=["deal"])
    assert result.exit_code == 0 and offer in result.stdout
    assert verify_log(path).turn is None


@not_on_windows("Windows cannot rename a file that is open.")
def test_a_locked_log_is_never_opened_again(tmp_path, monkeypatch):
    saved_game(path := tmp_path / "game.jsonl", 1)
    monkeypatch.setattr("fcntl.flock", lambda file, how: path.rename(tmp_path / "out of reach"))
    with live_games.resume(path).table as table:
        assert table.view.own == 1

import random
import subprocess
import time

import pytest

from engine.store.logs.reader import read_log, verify_log
from tests.support.games import answer, events_of, new_table, refusing_answers, run
from tests.support.terminal import DEALHOUSE


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_all_that_was_shown_before_kill_9_is_there_on_resume(tmp_path, seed):
    rng, path, answers = random.Random(seed), tmp_path / "game.jsonl", refusing_answers("us")
    command = [DEALHOUSE, "play", "us", "--seed", "1", "--log", path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        game.stdout.readline()
        print(*answers[:-1], sep="\n", file=game.stdin, flush=True)
        time.sleep(rng.uniform(0, 0.03))
        game.kill()
        shown = game.stdout.read()

    saved = read_log(path).table
    whole = answer(new_table("us"), *answers)
    assert not any(update.sentence in shown for update in whole.updates() if update.seq > saved.seq)
    answered = sum(move.seat == "player" for move in saved.moves)
    assert run("resume", path, answers=answers[answered:]).exit_code == 0
    assert events_of(verify_log(path)) == events_of(whole)

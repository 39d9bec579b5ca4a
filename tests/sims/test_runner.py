import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from engine.errors import DealhouseError
from sims.parallel import runner
from sims.parallel.runner import Runner
from tests.support.jobs import Nap


def test_results_come_in_order_and_few_chunks_are_out_at_once():
    made, results = [], []

    def chunks():
        for number in range(40):
            made.append(number)
            assert len(made) - len(results) <= 8
            yield Nap(0.0002 * (40 - number))

    with ThreadPoolExecutor(2) as threads:
        assert Runner(2, threads).run(chunks(), 40, results.append)
    assert results == sorted(results, reverse=True) and len(results) == 40


@pytest.mark.parametrize(
    ("chunks", "seconds_each", "uses_workers"), [(1, 5, False), (40, 0.02, False), (80, 0.02, True)]
)
def test_workers_start_only_for_a_long_job(monkeypatch, chunks, seconds_each, uses_workers):
    clock = SimpleNamespace(perf_counter=partial(next, count(0, seconds_each)))
    monkeypatch.setattr(runner, "time", clock)
    monkeypatch.setattr(runner, "cores", lambda: 2)
    results = []
    Runner().run([Nap(0)] * chunks, chunks, results.append)
    assert any(pid != os.getpid() for _, pid in results) == uses_workers


def test_a_worker_that_dies_gives_a_clear_error():
    with pytest.raises(DealhouseError, match="worker process died"):
        Runner(2).run([Nap(-1)], 1, print)


def test_workers_are_stopped_even_if_the_parent_ignores_sigterm():
    def interrupt(_):
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        assert not Runner(2).run([Nap(0), Nap(600), Nap(600)], 3, interrupt)
    finally:
        signal.signal(signal.SIGTERM, before)

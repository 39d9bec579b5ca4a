"""The debrief of 30 people and three `us` games, in a fresh process"""

import shutil
import sys

from engine.store.home import home, is_show_file, saved_files
from frontends.show.briefcases.debrief import preparation
from tests.benchmarks.measure import report, timed
from tests.support.debriefs import played_class

_TIMED = """
import sys, time
from pathlib import Path
from engine.hosting.runner import Runner
from frontends.show.briefcases.debrief import drafts
runner = Runner.resume(Path(sys.argv[1]))
start = time.perf_counter()
assert len([*drafts(runner.snapshot.state)][-1].slides) == 7
print(time.perf_counter() - start)
runner.close()
"""


def seconds_for_drafts(path):
    """With the import of NumPy, but not the reading of the show's file."""
    return float(timed(sys.executable, "-c", _TIMED, path).output)


def main():
    room = played_class("us", people=30, games=3)
    room.runner.close()
    path = next(filter(is_show_file, saved_files()))
    shutil.rmtree(home() / "cache", ignore_errors=True)
    report("with nothing prepared", seconds_for_drafts(path), "s")
    shutil.rmtree(home() / "cache")
    for _step in preparation(room.show):
        pass
    best = min(seconds_for_drafts(path) for _round in range(3))
    report("prepared during the show", best, "s", at_most=1)

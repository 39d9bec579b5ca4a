"""`dealhouse report`, with its debrief, for 30 people and three `us` games"""

import shutil

from engine.store.home import home
from frontends.show.briefcases.debrief import preparation
from tests.benchmarks.measure import best_of, report, timed
from tests.support.debriefs import played_class
from tests.support.terminal import DEALHOUSE


def main():
    room = played_class("us", people=30, games=3)
    room.runner.close()
    command = DEALHOUSE, "report", room.runner.path
    shutil.rmtree(home() / "cache", ignore_errors=True)
    report("with nothing prepared", timed(*command).seconds, "s")
    shutil.rmtree(home() / "cache")
    for _step in preparation(room.show):
        pass
    report("prepared during the show", best_of(3, command)[0].seconds, "s", at_most=2)

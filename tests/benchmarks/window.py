"""Window at 1920x1080: every frame of a whole `us` game, its replay and some hands of cards"""

import os
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.measure import report
from tests.support.games import refusing_answers
from tests.support.terminal import DEALHOUSE
from tests.support.window import Sofa

SIZE = 1920, 1080


def frames_until_still(sofa):
    still = 0
    while still < 60:
        start = time.perf_counter()
        drew = sofa.window.step(1 / 60)
        still = 0 if drew else still + 1
        if drew:
            yield 1000 * (time.perf_counter() - start)


def frames_of(sofa, answers):
    yield from frames_until_still(sofa)
    for answer in answers:
        sofa.click(str(answer))
        yield from frames_until_still(sofa)


def frames_while_thinking():
    sofa = Sofa("us", size=SIZE)
    sofa.answer(*refusing_answers("us")[:7])
    sofa.press("a")
    while len(sofa.screen.advice.rows) == 1:
        start = time.perf_counter()
        sofa.window.pen.is_moving = True
        sofa.window.step(1 / 60)
        yield 1000 * (spent := time.perf_counter() - start)
        time.sleep(max(0, 1 / 60 - spent))


def waiting_share():
    def cpu_seconds():
        fields = Path(f"/proc/{game.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with subprocess.Popen([DEALHOUSE, "play", "us", "--window"]) as game:
        time.sleep(4)
        before = cpu_seconds()
        time.sleep(10)
        used = cpu_seconds() - before
        game.kill()
    return used / 10


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sofa = Sofa("us", size=SIZE)
    frames = [*frames_of(sofa, [*refusing_answers("us"), "replay", "faster", "faster", "autoplay"])]
    frames += frames_of(Sofa("runny", size=SIZE), ["deal"] * 8)
    report("frames drawn", len(frames))
    report("median frame", median(frames), "ms")
    report("99% of frames take under", quantiles(frames, n=100)[-1], "ms", at_most=16)
    report("slowest frame while the advisor thinks", max(frames_while_thinking()), "ms")
    if Path("/proc").exists():
        report("share of a core while waiting", 100 * waiting_share(), "%", at_most=3)

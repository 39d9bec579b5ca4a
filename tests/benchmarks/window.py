"""Window at 1920x1080: every frame of a whole `us` game, its replay and some hands of cards"""

import os
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.measure import report
from tests.support.games import refusing_answers
from tests.support.terminal import DEALHOUSE
from tests.support.window import WindowDriver

SIZE = 1920, 1080


def frames_until_still(window):
    still = 0
    while still < 60:
        start = time.perf_counter()
        drew = window.window.step(1 / 60)
        still = 0 if drew else still + 1
        if drew:
            yield 1000 * (time.perf_counter() - start)


def frames_of(window, answers):
    yield from frames_until_still(window)
    for answer in answers:
        window.click(str(answer))
        yield from frames_until_still(window)


def frames_while_thinking():
    window = WindowDriver("us", size=SIZE)
    window.answer(*refusing_answers("us")[:7])
    window.press("a")
    while not window.screen.advice.bars:
        start = time.perf_counter()
        window.window.pen.is_moving = True
        window.window.step(1 / 60)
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
    window = WindowDriver("us", size=SIZE)
    frames = [
        *frames_of(window, [*refusing_answers("us"), "replay", "faster", "faster", "autoplay"])
    ]
    frames += frames_of(WindowDriver("runny", size=SIZE), ["deal"] * 8)
    report("frames drawn", len(frames))
    report("median frame", median(frames), "ms")
    report("99% of frames take under", quantiles(frames, n=100)[-1], "ms", at_most=16)
    report("slowest frame while the advisor thinks", max(frames_while_thinking()), "ms")
    if Path("/proc").exists():
        report("share of a core while waiting", 100 * waiting_share(), "%", at_most=3)

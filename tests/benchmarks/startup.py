"""From launch to the first question, on a pseudo-terminal (median of 15)"""

import os
import pty
import subprocess
import termios
import time
from statistics import median

from tests.benchmarks.measure import report
from tests.support.terminal import DEALHOUSE


def seconds_to_first_question(*flags):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = {**os.environ, "TERM": "xterm-256color"}
    start, shown = time.perf_counter(), b""
    with subprocess.Popen(
        [DEALHOUSE, "play", *flags], stdin=theirs, stdout=theirs, env=environment
    ) as game:
        os.close(theirs)
        while b"Choose" not in shown:
            shown += os.read(ours, 1 << 16)
        seconds = time.perf_counter() - start
        game.kill()
    os.close(ours)
    return seconds


def main():
    for what, flags in (("full screen", []), ("plain mode", ["--plain"])):
        report(what, median(seconds_to_first_question(*flags) for _ in range(15)), "s", at_most=0.4)

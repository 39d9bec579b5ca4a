"""What the benchmarks share: timing a process, and reporting against a target."""

import os
import platform
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BASELINES = Path(__file__).parent / "baselines"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    output: str


def timed(*command):
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [str(part) for part in command], stdout=output, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode == 0, command
        output.seek(0)
        unit = 1 if platform.system() == "Darwin" else 1024
        return Run(seconds, usage.ru_maxrss * unit / 1e6, output.read())


def compiled(name):
    """A C baseline, built for this machine."""
    program = Path(os.environ["DEALHOUSE_HOME"], name)
    source = BASELINES / f"{name}.c"
    subprocess.run(["cc", "-O3", "-march=native", source, "-o", program, "-lm"], check=True)
    return program


def best_of(rounds, *commands):
    """Takes the commands in turn, so that a busy spell on the machine falls on them all."""
    runs = [[timed(*command) for command in commands] for _ in range(rounds)]
    return [min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True)]


def report(what, value, unit="", *, at_least=None, at_most=None):
    verdict = ""
    if at_least is not None:
        verdict = f"{'meets' if value >= at_least else 'MISSES'} the target of at least {at_least}"
    if at_most is not None:
        verdict = f"{'meets' if value <= at_most else 'MISSES'} the target of at most {at_most}"
    print(f"  {what:<58}{value:>13,.{0 if value >= 100 else 2}f} {unit:<8}{verdict}", flush=True)


def hardware():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    name = next((line.split(":")[1].strip() for line in lines if "model name" in line), "")
    software = f"{platform.system()}, Python {platform.python_version()}"
    return f"{name or platform.machine()}, {os.cpu_count()} cores, {software}"

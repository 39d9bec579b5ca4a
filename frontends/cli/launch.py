"""Readies the process, and runs the command."""

import gc
import io
import os
import sys


def main() -> None:
    gc.set_threshold(200_000)  # imports make much that lasts and little garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads cost time and do nothing here
    if sys.stdin is None:
        sys.stdin = open(os.devnull)  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks € still plays
    try:
        from frontends.cli.main import cli
    except KeyboardInterrupt:
        sys.exit(130)
    try:
        cli()
    finally:
        gc.freeze()  # or Python searches everything for garbage on its way out

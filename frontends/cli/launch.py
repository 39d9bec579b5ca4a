"""Readies the process, and runs the command."""

import codecs
import gc
import io
import os
import sys


def main() -> None:
    gc.set_threshold(200_000)  # imports make much that lasts and little garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads cost time and do nothing here
    if sys.stdin is None:
        sys.stdin = open(os.devnull)  # noqa: SIM115
    codecs.register_error("spell_out", _spell_out)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "spell_out")
    try:
        from frontends.cli.main import cli
    except KeyboardInterrupt:
        sys.exit(130)
    try:
        cli()
    finally:
        gc.freeze()  # or Python searches everything for garbage on its way out


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """For output that lacks a character: £ becomes GBP, and é becomes e."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]) or "?", error.end

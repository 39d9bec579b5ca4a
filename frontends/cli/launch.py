"""Readies the process, and runs the command."""

import codecs
import gc
import io
import os
import sys
from contextlib import redirect_stderr
from typing import NoReturn


def main() -> None:
    if sys.stderr is None and sys.stdout is None:  # as under pythonw
        main_with_no_console()
    else:
        _open_missing_streams()
        _run()


def main_with_no_console() -> None:
    """Runs `dealhouse-window`.

    With no command it opens the window, and it shows any error in a box.
    """
    _open_missing_streams()
    sys.argv[1:] = sys.argv[1:] or ["--window"]
    with redirect_stderr(io.StringIO()) as messages:
        try:
            _run()
        except SystemExit as ending:
            status = ending.code
        except Exception:
            import traceback

            traceback.print_exc()
            status = 1
    sys.stderr.write(messages.getvalue())
    if status and messages.getvalue():
        from frontends.window.error_box import show_error_box

        show_error_box(messages.getvalue())
    sys.exit(status)


def _open_missing_streams() -> None:
    """Opens any missing standard stream, so that a saved game never gets descriptor 0, 1 or 2."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115


def _run() -> NoReturn:
    gc.set_threshold(200_000)  # imports make much that lasts and little garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads cost time and do nothing here
    codecs.register_error("spell_out", _spell_out)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "spell_out")
    try:
        from frontends.cli.main import cli
    except KeyboardInterrupt:
        sys.exit(130)
    try:
        cli.main()
    finally:
        gc.freeze()  # or Python searches everything for garbage on its way out


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Replaces a character that the output cannot encode: £ becomes GBP, and é becomes e."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]) or "?", error.end

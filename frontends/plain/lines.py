"""Reading and writing lines."""

import sys

from engine.core.spelling import QUITS, is_one_of
from engine.errors import DealhouseError
from engine.words.translation import _
from frontends.printing.text import print_line

_LONGEST_ANSWER = 1000


class InputEnded(DealhouseError):
    def __init__(self) -> None:
        super().__init__(_("The input ended before the game did."))


def ask(question: str) -> str | None:
    """The answer, or None for `quit`."""
    print_line(question)
    if sys.stdin.isatty() and sys.stdout.isatty():
        print("> ", end="", flush=True)
    line = sys.stdin.readline(_LONGEST_ANSWER)
    if not line:
        raise InputEnded
    if len(line) == _LONGEST_ANSWER and not line.endswith("\n"):
        _discard_rest_of_line()
    answer = cleaned(line)
    return None if is_quit(answer) else answer


def cleaned(line: str) -> str:
    """A line without the byte-order mark that PowerShell pipes in, even if it was misread."""
    return line.removeprefix("\ufeff").removeprefix("ï»¿").strip()


def is_quit(answer: str) -> bool:
    return is_one_of(answer, *QUITS)


def _discard_rest_of_line() -> None:
    for _piece in range(10_000):
        rest = sys.stdin.readline(_LONGEST_ANSWER)
        if not rest or rest.endswith("\n"):
            return
    raise DealhouseError("The input is not lines of text: one line ran past 10 MB.")

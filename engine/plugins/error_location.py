"""Saying where in someone else's code an error arose."""

from collections.abc import Callable
from traceback import walk_tb
from types import FrameType


def last_place(
    error: BaseException, is_theirs: Callable[[FrameType], bool]
) -> tuple[str, int] | None:
    """The last file and line of the outside code that the error passed through."""
    frames = walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames if is_theirs(frame)]
    return places[-1] if places else None


def describe_error(error: BaseException, is_theirs: Callable[[FrameType], bool]) -> str:
    place = last_place(error, is_theirs)
    where = f" at {place[0]}, line {place[1]}" if place else ""
    return f"{type(error).__name__}{where}: {error}"


def in_package(module: str) -> Callable[[FrameType], bool]:
    package = module.partition(".")[0]
    return lambda frame: frame.f_globals.get("__name__", "").partition(".")[0] == package

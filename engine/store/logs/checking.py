"""Reading numbered lines of JSON, as in a game's log and a show's file."""

import codecs
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from engine.core.game import Command, Drawn, Event
from engine.core.header import Header, fingerprint
from engine.errors import BadFile, BrokenPlugin
from engine.store.files import UTF16_MARKS, format_size
from engine.store.logs.decode import Fields, NotJson, parse_line
from engine.store.logs.encode import tagged
from engine.store.strict import BadJson
from engine.words.translation import _


class Line(NamedTuple):
    number: int
    data: bytes
    end: int
    """The offset in the file at which it ends."""


class LineReader(ABC):
    """Takes the lines after the first in order, so that the first bad one is the one named."""

    @abstractmethod
    def take(self, fields: Fields) -> None:
        """Takes the next line. Raises `BadJson`."""

    def check_goes_on(self) -> None:
        """Raises `BadJson` if no more lines may follow."""
        return

    @property
    def between_moves(self) -> bool:
        return True


T = TypeVar("T", bound=LineReader)


class Checked(NamedTuple, Generic[T]):
    reader: T
    whole_bytes: int
    """Where the last whole move ends."""
    torn_line: int | None
    """Where a half-written move begins, if the file ends with one."""


def lines_of(path: Path, data: bytes, longest: int) -> Iterator[Line]:
    """The lines of a file that are not blank."""
    if data.startswith(UTF16_MARKS):
        raise BadFile(path, "is saved as UTF-16, but a log is UTF-8: save it again as UTF-8")
    end = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    for number, line in enumerate(data[end:].splitlines(keepends=True), 1):
        end += len(line)
        if len(line) > longest:
            raise BadFile(path, f"is over the limit of {format_size(longest)} a line", number)
        if not line.isspace():
            yield Line(number, line, end)


def check_lines(path: Path, lines: Iterable[Line], begin: Callable[[Fields], T]) -> Checked[T]:
    """Reads and checks all the lines.

    `begin` is given the first, and returns the reader of the rest.
    """
    reader: T | None = None
    whole_bytes, torn_line = 0, None
    for number, line, end in lines:
        torn_line = torn_line or number
        try:
            if reader is None:
                reader = begin(parse_line(line))
            else:
                reader.check_goes_on()
                reader.take(parse_line(line))
        except BadJson as error:
            if isinstance(error, NotJson) and reader is None:
                raise BadFile(path, _("is cut short, or is not a saved game"), number) from None
            if isinstance(error, NotJson) and not line.endswith(b"\n"):
                break
            raise BadFile(path, str(error), number) from None
        except BrokenPlugin as error:
            raise BadFile(path, str(error), number) from error
        if reader.between_moves:
            whole_bytes, torn_line = end, None
    if reader is None:
        raise BadFile(path, _("is empty, so it holds no game"))
    return Checked(reader, whole_bytes, torn_line)


def torn_notice(path: Path, torn_line: int | None) -> str | None:
    if torn_line is None:
        return None
    return _("A half-written move at line {line} of {path} is dropped.", line=torn_line, path=path)


def check_not_torn(path: Path, torn_line: int | None) -> None:
    if torn_line is not None:
        cause = "the last move is half-written, or lines are missing after it (resume drops it)"
        raise BadFile(path, cause, torn_line)


def check_fingerprint(header: Header, layout: Drawn, where: str) -> None:
    if header.fingerprint and fingerprint(header.salt or "", layout.values) != header.fingerprint:
        raise BadJson(f"the layout and the salt do not match the fingerprint {where}")


def compare(found: Event | Command, expected: Event | Command, source: str) -> None:
    if found == expected:
        return
    written, right = tagged(found), tagged(expected)
    key = next(key for key in right | written if written.get(key) != right.get(key))
    unit = " (in cents)" if key in ("amount", "winnings", "payout", "net") else ""
    found_text, right_text = (json.dumps(one.get(key))[:300] for one in (written, right))
    raise BadJson(f"{key} is {found_text}, but {source} {right_text}{unit}")

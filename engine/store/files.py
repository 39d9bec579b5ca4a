"""Reading and writing users' files, with errors in plain words."""

import codecs
import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import BadFile
from engine.words.translation import N_, _

_CAUSES = {
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EISDIR: N_("it is a folder, not a file"),
    errno.ENOTDIR: N_("part of that path is a file, not a folder"),
    errno.EEXIST: N_("something of that name is already there"),
    errno.EACCES: N_("permission is denied (is it read-only?)"),
    errno.EPERM: N_("permission is denied (is it read-only?)"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EDQUOT: N_("the disk quota is used up"),
}
CANNOT_WRITE = N_("cannot be written: {cause}")
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def cause_of(error: OSError) -> str:
    known = _CAUSES.get(error.errno or 0)
    return _(known) if known else (error.strerror or str(error)).lower()


@contextmanager
def file_error(path: Path, message: str) -> Iterator[None]:
    """Turns an error of the system's into a `BadFile`. The message has a `{cause}` to fill in."""
    try:
        yield
    except OSError as error:
        raise BadFile(path, _(message, cause=cause_of(error))) from None


def format_size(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


def read_bytes(path: Path, limit: int) -> bytes:
    with file_error(path, N_("cannot be read: {cause}")), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadFile(path, f"is over the limit of {format_size(limit)} for this kind of file")
    return data


def read_text(path: Path, limit: int) -> str:
    return decode_text(path, read_bytes(path, limit))


def decode_text(path: Path, data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any newline."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise BadFile(path, "is not a text file in UTF-8, UTF-16 or Windows-1252")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith(UTF16_MARKS):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be",) if data[0] == 0 else ("utf-16-le",)
    return "utf-8-sig", "cp1252"


def write_bytes(path: Path, data: bytes) -> None:
    with file_error(path, CANNOT_WRITE):
        path.write_bytes(data)


def write_new(path: Path, text: str) -> None:
    with file_error(path, CANNOT_WRITE), path.open("x", encoding="utf-8", errors="replace") as file:
        file.write(text)

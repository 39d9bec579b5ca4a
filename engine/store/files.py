"""Reading and writing users' files, with errors in plain words."""

import codecs
import errno
import os
from pathlib import Path

from engine.errors import BadFile
from engine.store.logs.encode import HEADER_TYPE

_CAUSES = {
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder, not a file",
    errno.ENOTDIR: "part of that path is a file, not a folder",
    errno.EEXIST: "something of that name is already there",
    errno.EACCES: "permission is denied (is it read-only?)",
    errno.EPERM: "permission is denied (is it read-only?)",
    errno.EROFS: "the disk is read-only",
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
}
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def cause_of(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


def format_size(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(path, f"cannot be read: {cause_of(error)}") from None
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


def check_writable(path: Path) -> None:
    """Find out before a long run, and leave what is there alone."""
    is_new = not os.path.lexists(path)
    try:
        path.open("ab").close()
        if path.is_file():
            with path.open("rb") as file:
                if f'"{HEADER_TYPE}"'.encode() in file.read(100):
                    raise BadFile(path, "is a saved game, which is never overwritten")
        if is_new:
            path.unlink()
    except OSError as error:
        raise BadFile(path, f"cannot be written: {cause_of(error)}") from None


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise BadFile(path, f"cannot be written: {cause_of(error)}") from None


def write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8", errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise BadFile(path, f"was not written: {cause_of(error)}") from None

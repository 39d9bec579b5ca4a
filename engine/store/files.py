"""Reading and writing users' files, with errors in plain words."""

import codecs
import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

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
if sys.platform == "win32":
    _CAUSES[errno.EACCES] = N_(
        "another program has it open, or it is read-only (if it is open in Excel, close it there "
        "and try again)"
    )
CANNOT_WRITE = N_("cannot be written: {cause}")
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def cause_of(error: OSError) -> str:
    # Windows gives a folder that is opened as a file the error of a locked one.
    is_folder = error.errno == errno.EACCES and os.path.isdir(error.filename or "")
    known = _CAUSES.get(errno.EISDIR if is_folder and sys.platform == "win32" else error.errno or 0)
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


def read_bytes(path: Path, limit: int, open_file: BinaryIO | None = None) -> bytes:
    with (
        file_error(path, N_("cannot be read: {cause}")),
        nullcontext(open_file) if open_file else path.open("rb") as file,
    ):
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadFile(
            path, _("is over the limit of {size} for this kind of file", size=format_size(limit))
        )
    return data


def read_text(path: Path, limit: int) -> str:
    return decode_text(path, read_bytes(path, limit))


def decode_text(path: Path, data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any newline."""
    # It tries the encodings in order. Libraries that guess by statistics misread short files.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # we say what is wrong ourselves
    encodings = [json.detect_encoding(data), "cp1252"]
    read = UnicodeDammit(data, user_encodings=encodings)
    text = read.unicode_markup or ""
    is_known = not text or (read.original_encoding or "").startswith(("utf", "cp1252"))
    if "\0" in text or (text and read.contains_replacement_characters) or not is_known:
        raise BadFile(path, _("is not a text file in UTF-8, UTF-16 or Windows-1252"))
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def write_bytes(path: Path, data: bytes) -> None:
    """Writes the whole file, or leaves what was there."""
    with file_error(path, CANNOT_WRITE):
        if path.exists() and not path.is_file():  # such as a pipe, which cannot be replaced
            path.write_bytes(data)
        else:
            replace_file(path, data)


def replace_file(path: Path, data: bytes) -> None:
    """Replaces a file in one step, so that a crash leaves the old one or the new. Raises `OSError`.

    A symbolic link stays one, and the file keeps its permissions.
    """
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    real.parent.mkdir(parents=True, exist_ok=True)
    if real.exists():
        real.open("ab").close()  # or a file that is read-only would be replaced all the same
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, text: str) -> None:
    """Writes the whole file or none, and never in place of another."""
    with file_error(path, CANNOT_WRITE):
        path.touch(exist_ok=False)
        try:
            replace_file(path, text.replace("\n", os.linesep).encode(errors="replace"))
        except OSError:
            path.unlink()
            raise

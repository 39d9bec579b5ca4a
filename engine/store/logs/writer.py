"""Appending to a log: one writer at a time, and each move on disk before anyone hears of it."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import BinaryIO, Self

from engine.core.header import Header
from engine.core.moves import Move
from engine.errors import BadFile
from engine.store.files import CANNOT_WRITE, cause_of, file_error, format_size
from engine.store.logs.encode import MAX_LINE_BYTES, MAX_LOG_BYTES, encode_log, encode_move
from engine.words.text import joined
from engine.words.translation import N_, _


class LogWriter:
    """Holds the file's lock until it is closed. The system frees it if the process dies."""

    most_bytes = MAX_LOG_BYTES
    longest_line = MAX_LINE_BYTES

    def __init__(self, path: Path, file: FileIO) -> None:
        self.path = path
        self._file = file
        try:
            _lock(file)
        except OSError as error:
            file.close()
            if error.errno in (errno.EAGAIN, errno.EACCES, errno.EDEADLK):
                raise BadFile(path, _("is being played in another window or terminal")) from None
            raise BadFile(path, _("cannot be locked: {cause}", cause=cause_of(error))) from None

    @classmethod
    def create(cls, path: Path, header: Header, moves: Sequence[Move] = ()) -> Self:
        return cls.create_with(path, encode_log(header, moves))

    @classmethod
    def create_with(cls, path: Path, data: bytes) -> Self:
        with file_error(path, N_("its folder cannot be made: {cause}")):
            path.parent.mkdir(parents=True, exist_ok=True)
        with file_error(path, N_("the game cannot be saved: {cause}")):
            try:
                writer = cls(path, FileIO(path, "x+"))
            except FileExistsError:
                raise BadFile(
                    path, _("already exists, and a log never overwrites a file")
                ) from None
        try:
            writer.write(data)
        except BadFile:
            writer.close()
            with suppress(OSError):
                path.unlink()
            raise
        _sync_folder(path.parent)
        return writer

    @classmethod
    def reopen(cls, path: Path) -> Self:
        with file_error(path, N_("cannot be opened to go on: {cause}")):
            return cls(path, FileIO(path, "r+"))

    def for_reading(self) -> BinaryIO:
        """On an SMB share a locked file can be read only through the descriptor that locked it."""
        self._file.seek(0)
        return open(self._file.fileno(), "rb", closefd=False)

    def continue_from(self, whole_bytes: int) -> None:
        """Drop whatever follows the last whole move, and end that move's line."""
        with file_error(self.path, CANNOT_WRITE):
            self._file.truncate(whole_bytes)
            self._file.seek(whole_bytes - 1)
            ends_line = self._file.read(1) == b"\n"
        if not ends_line:
            self.write(b"\n")

    def append(self, move: Move) -> None:
        self.write(encode_move(move))

    def close(self) -> None:
        self._file.close()

    def write(self, data: bytes) -> None:
        if self._file.closed:
            raise BadFile(self.path, _("is closed: resume it to go on"))
        start = self._file.seek(0, os.SEEK_END)
        longest = max(map(len, data.split(b"\n")))
        if start + len(data) > self.most_bytes or longest >= self.longest_line:
            cause = _(
                "the move was not made: a log is limited to {size}, or {line} a line",
                size=format_size(self.most_bytes),
                line=format_size(self.longest_line),
            )
            raise BadFile(self.path, cause)
        try:
            while data:
                data = data[self._file.write(data) :]
            _sync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(start)
            cause = _("the game cannot be saved: {cause}", cause=cause_of(error)) + "."
            kept = _("Every earlier move is safe.") if start else ""
            raise BadFile(self.path, joined(cause, kept)) from None


def _lock(file: FileIO) -> None:
    """Lock the log itself, so that no second name for it and no stale lock file can mislead."""
    if sys.platform == "win32":
        import msvcrt

        # Windows locks also stop readers, so lock a byte past the end of any log or show.
        file.seek(2**30)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's cache, which a power cut empties."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some file systems cannot do it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a new file's name last through a power cut. Windows neither allows nor needs it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)

"""Appending to a log: one writer at a time, and each move on disk before anyone hears of it."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from engine.core.header import Header
from engine.core.moves import Move
from engine.errors import BadFile
from engine.store.files import cause_of, format_size
from engine.store.logs.encode import MAX_LINE_BYTES, MAX_LOG_BYTES, encode_header, encode_move


class LogWriter:
    """Holds the file's lock until it is closed. The system frees it if the process dies."""

    def __init__(self, path: Path, file: FileIO) -> None:
        self.path = path
        self._file = file
        try:
            _lock(file)
        except OSError as error:
            file.close()
            if error.errno in (errno.EAGAIN, errno.EACCES, errno.EDEADLK):
                raise BadFile(path, "is being played in another window or terminal") from None
            raise BadFile(path, f"cannot be locked: {cause_of(error)}") from None

    @classmethod
    def create(cls, path: Path, header: Header, moves: Iterable[Move] = ()) -> "LogWriter":
        data = encode_header(header) + b"".join(map(encode_move, moves))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(path, f"its folder cannot be made: {cause_of(error)}") from None
        try:
            writer = cls(path, FileIO(path, "x+"))
        except FileExistsError:
            raise BadFile(path, "already exists, and a log never overwrites a file") from None
        except OSError as error:
            raise BadFile(path, f"the game cannot be saved: {cause_of(error)}") from None
        try:
            writer._write(data)
        except BadFile:
            writer.close()
            with suppress(OSError):
                path.unlink()
            raise
        _sync_folder(path.parent)
        return writer

    @classmethod
    def reopen(cls, path: Path) -> "LogWriter":
        try:
            return cls(path, FileIO(path, "r+"))
        except OSError as error:
            raise BadFile(path, f"cannot be opened to go on: {cause_of(error)}") from None

    def continue_from(self, whole_bytes: int) -> None:
        """Drop whatever follows the last whole move, and end that move's line."""
        try:
            self._file.truncate(whole_bytes)
            self._file.seek(whole_bytes - 1)
            ends_line = self._file.read(1) == b"\n"
        except OSError as error:
            raise BadFile(self.path, f"cannot be written: {cause_of(error)}") from None
        if not ends_line:
            self._write(b"\n")

    def append(self, move: Move) -> None:
        self._write(encode_move(move))

    def close(self) -> None:
        self._file.close()

    def _write(self, data: bytes) -> None:
        if self._file.closed:
            raise BadFile(self.path, "is closed: resume it to go on")
        start = self._file.seek(0, os.SEEK_END)
        if start + len(data) > MAX_LOG_BYTES or max(map(len, data.split(b"\n"))) >= MAX_LINE_BYTES:
            limits = f"{format_size(MAX_LOG_BYTES)}, or {format_size(MAX_LINE_BYTES)} a line"
            raise BadFile(self.path, f"the move was not made: a log is limited to {limits}")
        try:
            while data:
                data = data[self._file.write(data) :]
            os.fsync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(start)
            kept = " Every earlier move is safe." if start else ""
            raise BadFile(
                self.path, f"the game cannot be saved: {cause_of(error)}.{kept}"
            ) from None


def _lock(file: FileIO) -> None:
    """Lock the log itself, so that no second name for it and no stale lock file can mislead."""
    if sys.platform == "win32":
        import msvcrt

        # Windows locks also stop readers, so lock a byte past the end of any log.
        file.seek(2 * MAX_LOG_BYTES)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync_folder(folder: Path) -> None:
    """Make a new file's name last through a power cut. Windows neither allows nor needs it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

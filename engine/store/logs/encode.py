"""Writing the format that docs/log-format.md specifies."""

import json
from collections.abc import Iterable
from typing import Any

import attrs

from engine.core.header import HEADER_TYPE, Header
from engine.core.moves import Move

FORMAT = 3
MAX_LOG_BYTES = 16 * 1024 * 1024
MAX_LINE_BYTES = 64 * 1024


def encode_header(header: Header) -> bytes:
    return encode_line({"seq": 1, "type": HEADER_TYPE, "format": FORMAT, **attrs.asdict(header)})


def encode_log(header: Header, moves: Iterable[Move]) -> bytes:
    return encode_header(header) + b"".join(map(encode_move, moves))


def encode_move(move: Move) -> bytes:
    lines = [{"seq": seq, **tagged(event)} for seq, event in enumerate(move.events, move.seq)]
    lines[0]["move"] = {"seat": move.seat, "command": tagged(move.command), "events": len(lines)}
    if move.by is not None:
        lines[0]["move"]["by"] = move.by
    return b"".join(map(encode_line, lines))


def tagged(value: Any) -> dict[str, Any]:
    return {"type": type(value).__name__, **attrs.asdict(value)}


def encode_line(fields: dict[str, Any]) -> bytes:
    # A lone surrogate, as in a name from an undecodable path, becomes JSON's own escape for it.
    return json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"

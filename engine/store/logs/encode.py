"""Writing the format that docs/log-format.md specifies."""

import json
from collections.abc import Iterable
from typing import Any

import attrs

from engine.core.formats import format_needed, is_written
from engine.core.header import Header
from engine.core.moves import Move

NEWEST_FORMAT = 3
HEADER_TYPE = "GameStarted"
MAX_LOG_BYTES = 16 * 1024 * 1024
MAX_LINE_BYTES = 64 * 1024


def format_for(header: Header, moves: Iterable[Move] = ()) -> int:
    """The oldest that can hold the game, so that older releases can open it."""
    banker = header.seats.banker
    may_spring_twists = banker is not None and banker.kind in ("bot", "person")
    least = 2 if may_spring_twists else 1
    return max(least, format_needed(header), *map(format_of_move, moves))


def format_of_move(move: Move) -> int:
    return max(map(format_needed, (move.command, *move.events)))


def encode_header(header: Header, moves: Iterable[Move] = ()) -> bytes:
    first = {"seq": 1, "type": HEADER_TYPE, "format": format_for(header, moves)}
    return encode_line(first | attrs.asdict(header, filter=is_written))


def encode_move(move: Move) -> bytes:
    lines = [{"seq": seq, **tagged(event)} for seq, event in enumerate(move.events, move.seq)]
    lines[0]["move"] = {"seat": move.seat, "command": tagged(move.command), "events": len(lines)}
    if move.by is not None:
        lines[0]["move"]["by"] = move.by
    return b"".join(map(encode_line, lines))


def tagged(value: Any) -> dict[str, Any]:
    return {"type": type(value).__name__, **attrs.asdict(value, filter=is_written)}


def encode_line(fields: dict[str, Any]) -> bytes:
    # A lone surrogate, as in a name from an undecodable path, becomes JSON's own escape for it.
    return json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"

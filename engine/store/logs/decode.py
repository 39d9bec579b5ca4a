"""From one line of a log to typed values, strictly: nothing is coerced and nothing ignored."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

import attrs

from engine.core.game import AnyGame, Command, Drawn, Event, GameEnded, Seat
from engine.core.header import HEADER_TYPE, Header
from engine.core.moves import MoveUndone, Undo
from engine.plugins.games import find_plugin
from engine.store.logs.encode import FORMAT
from engine.store.strict import BadJson, structure
from engine.words.text import quoted

T = TypeVar("T")
Fields = dict[str, Any]


class NotJson(BadJson):
    """A line is not JSON. It may simply have been cut short."""


class UnknownType(BadJson):
    """The game lists no command or event of that name."""


@attrs.frozen
class MoveStart:
    seat: Seat
    command: Any
    events: int
    by: str | None = None


def parse_line(line: bytes) -> Fields:
    try:
        fields = json.loads(line.decode(), object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise NotJson("is not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise NotJson("is not valid JSON") from None
    if not isinstance(fields, dict):
        raise BadJson("expected a JSON object")
    return fields


def decode_header(fields: Fields) -> tuple[AnyGame, Header]:
    version = fields.pop("format", None)
    if type(version) is int and version > FORMAT:
        raise BadJson(
            f"this log has the newer format {version}, and this release reads up to format "
            f"{FORMAT}: upgrade Dealhouse to open it"
        )
    if fields.pop("type", None) != HEADER_TYPE:
        raise BadJson(f"this is not a saved game, or its first line ({HEADER_TYPE}) is missing")
    if type(version) is not int or version < 1:
        raise BadJson(f"format: expected a version such as 1, found {json.dumps(version)[:40]}")
    check_seq(fields, 1)
    header = structure(fields, Header, "header")
    game = plugin_called(header.plugin)
    return game, with_rules_decoded(game, header)


def plugin_called(name: str) -> AnyGame:
    if (game := find_plugin(name)) is None:
        plugin = quoted(name)
        raise BadJson(f"this game needs the plugin {plugin}, which is not installed, or is broken")
    return game


def with_rules_decoded(game: AnyGame, header: Header) -> Header:
    """The header with its rules decoded.

    Only the game knows their type, so they begin as raw JSON.
    """
    if header.seed is None and header.seats.dealer.kind == "formula":
        raise BadJson("seed: a formula in the dealer's seat needs one")
    return attrs.evolve(header, rules=structure(header.rules, game.rules_type, "rules"))


def check_seq(fields: Fields, expected: int) -> None:
    seq = fields.pop("seq", None)
    if type(seq) is not int:
        raise BadJson(f"seq: expected the number {expected}")
    if seq != expected:
        fault = "missing before this one" if seq > expected else "repeated or out of order"
        raise BadJson(f"expected seq {expected}, found {seq}: a line is {fault}")


class Decoder:
    """Knows the commands and events of one game by name."""

    def __init__(self, game: AnyGame) -> None:
        commands: tuple[type[Command], ...] = (*game.commands, Drawn, Undo)
        events: tuple[type[Event], ...] = (GameEnded, *game.events, MoveUndone)
        self._commands = {kind.__name__: kind for kind in commands}
        self._events = {kind.__name__: kind for kind in events}

    @property
    def command_names(self) -> Collection[str]:
        return self._commands.keys()

    def command(self, fields: object) -> Command:
        return decode_tagged(fields, self._commands, "command")

    def event(self, fields: object) -> Event:
        return decode_tagged(fields, self._events, "event")

    def move_start(self, fields: object) -> MoveStart:
        start = structure(fields, MoveStart, "move")
        return attrs.evolve(start, command=self.command(start.command))


def decode_tagged(fields: object, kinds: Mapping[str, type[T]], what: str) -> T:
    name = fields.pop("type", None) if isinstance(fields, dict) else None
    if not isinstance(name, str):
        raise BadJson(f"the {what} has no type")
    if name not in kinds:
        raise UnknownType(f"unknown {what} {quoted(name)}")
    return structure(fields, kinds[name], name)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Fields:
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise BadJson("a key is given twice")
    return fields

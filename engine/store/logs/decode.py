"""From one line of a log to typed values, strictly: nothing is coerced and nothing ignored."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_args

import attrs
import cattrs

from engine.core.game import AnyGame, Command, Drawn, Event, GameEnded, Seat
from engine.core.header import Header
from engine.core.moves import MoveUndone, Undo
from engine.errors import BadRules, DealhouseError
from engine.plugins.games import find_plugin
from engine.store.logs.encode import FORMAT, HEADER_TYPE
from engine.words.text import listed, quoted

T = TypeVar("T")
Fields = dict[str, Any]


class BadLine(DealhouseError):
    """What is wrong with a line. The reader adds the file and the line's number."""


class NotJson(BadLine):
    """The line may simply have been cut short."""


@attrs.frozen
class _MoveStart:
    seat: Seat
    command: Any
    events: int


def parse_line(line: bytes) -> Fields:
    try:
        fields = json.loads(line.decode(), object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise NotJson("is not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise NotJson("is not valid JSON") from None
    if not isinstance(fields, dict):
        raise BadLine("expected a JSON object")
    return fields


def decode_header(fields: Fields) -> tuple[AnyGame, Header]:
    version = fields.pop("format", None)
    if type(version) is int and version > FORMAT:
        raise BadLine(
            f"this log has the newer format {version}, and this release reads up to format "
            f"{FORMAT}: upgrade Dealhouse to open it"
        )
    if fields.pop("type", None) != HEADER_TYPE:
        raise BadLine(f"this is not a saved game, or its first line ({HEADER_TYPE}) is missing")
    if type(version) is not int or version < 1:
        raise BadLine(
            f"format: expected a version such as {FORMAT}, found {json.dumps(version)[:40]}"
        )
    check_seq(fields, 1)
    header = _structure(fields, Header)
    game = find_plugin(header.plugin)
    if game is None:
        plugin = quoted(header.plugin)
        raise BadLine(f"this game needs the plugin {plugin}, which is not installed, or is broken")
    if header.seed is None and header.seats.dealer.kind == "formula":
        raise BadLine("seed: a formula in the dealer's seat needs one")
    return game, attrs.evolve(header, rules=_structure(header.rules, game.rules_type, "rules"))


def check_seq(fields: Fields, expected: int) -> None:
    seq = fields.pop("seq", None)
    if type(seq) is not int:
        raise BadLine(f"seq: expected the number {expected}")
    if seq != expected:
        fault = "missing before this one" if seq > expected else "repeated or out of order"
        raise BadLine(f"expected seq {expected}, found {seq}: a line is {fault}")


class Decoder:
    """Knows the commands and events of one game, by name."""

    def __init__(self, game: AnyGame) -> None:
        self._commands = {kind.__name__: kind for kind in (*game.commands, Drawn, Undo)}
        events: tuple[type[Event], ...] = (GameEnded, *game.events, MoveUndone)
        self._events = {kind.__name__: kind for kind in events}

    def event(self, fields: Fields) -> Event:
        return _tagged(fields, self._events, "event")

    def move_start(self, fields: object) -> tuple[Seat, Command, int]:
        start = _structure(fields, _MoveStart, "move")
        return start.seat, _tagged(start.command, self._commands, "command"), start.events


def _tagged(fields: object, kinds: Mapping[str, type[T]], what: str) -> T:
    name = fields.pop("type", None) if isinstance(fields, dict) else None
    if not isinstance(name, str):
        raise BadLine(f"the {what} has no type")
    if name not in kinds:
        raise BadLine(f"unknown {what} {quoted(name)}")
    return _structure(fields, kinds[name], name)


def _structure(fields: object, kind: type[T], path: str = "header") -> T:
    if not isinstance(fields, dict):
        raise BadLine(f"{path}: expected a JSON object")
    try:
        return _CONVERTER.structure(fields, kind)
    except cattrs.BaseValidationError as error:
        cause, _, place = cattrs.transform_error(error, path, _explain)[0].rpartition(" @ ")
        raise BadLine(f"{place}: {cause}") from None


def _explain(error: BaseException, kind: type | None) -> str:
    if isinstance(error, BadLine | BadRules):
        return str(error)
    return cattrs.v.format_exception(error, kind)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Fields:
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise BadLine("a key is given twice")
    return fields


def _exactly(expected: str, *kinds: type) -> Callable[[Any, type], Any]:
    def hook(value: Any, kind: type) -> Any:
        if type(value) not in kinds:
            raise BadLine(f"expected {expected}, found {json.dumps(value)[:40]}")
        return kind(value)

    return hook


def _seat(value: Any, kind: type) -> Seat:
    if value not in list(Seat):
        raise BadLine(f"expected {listed(Seat, 'or')}, found {json.dumps(value)[:40]}")
    return Seat(value)


def _strict_converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_structure_hook(int, _exactly("a whole number", int))
    converter.register_structure_hook(float, _exactly("a number", int, float))
    converter.register_structure_hook(Seat, _seat)
    converter.register_structure_hook(bool, _exactly("true or false", bool))
    converter.register_structure_hook_func(lambda kind: kind is str, _exactly("text", str))

    def sequence(value: Any, kind: Any) -> tuple[Any, ...]:
        items = _exactly("a list", list)(value, list)
        return tuple(converter.structure(item, get_args(kind)[0]) for item in items)

    converter.register_structure_hook_func(lambda kind: get_args(kind)[-1:] == (...,), sequence)
    return converter


_CONVERTER = _strict_converter()

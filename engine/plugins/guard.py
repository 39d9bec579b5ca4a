"""An outside game behind a guard, so that its bugs are reported as its own, in one line."""

from collections.abc import Callable
from typing import Any

import attrs

from engine.core.dealer import Draw
from engine.core.game import AnyGame, Command, Event, Game, Option, Seat
from engine.errors import BrokenPlugin, DealhouseError
from engine.plugins.error_location import describe_error, in_package

_MEMBERS = sorted(
    name
    for name in {*vars(Game), *Game.__annotations__} - {"can_interrupt"}
    if not name.startswith("_")
)
_KEYS_OF_THE_LOG = {"seq", "type", "move"}
_Check = Callable[[Any], bool]


def _one(kind: Any) -> _Check:
    return lambda result: isinstance(result, kind)


def _many(kind: type, least: int = 0) -> _Check:
    return lambda result: (
        isinstance(result, list | tuple) and len(result) >= least and all(map(_one(kind), result))
    )


_RESULTS: dict[str, tuple[str, _Check]] = {
    **dict.fromkeys(("describe", "spell", "ask", "narrate", "chapter"), ("text", _one(str))),
    **dict.fromkeys(("parse", "banker_move"), ("a command", _one(Command))),
    "turn": ("a Seat or None", _one(Seat | None)),
    "draw": ("a Draw", _one(Draw)),
    "decide": ("a tuple of one event or more", _many(Event, 1)),
    "legal_moves": ("a list of commands", _many(Command)),
    "status": ("a list of lines", _many(str)),
    "options": ("a list of options", _many(Option)),
    "wrap_up": ("a command or None", _one(Command | None)),
    "banker": ("a name or None", _one(str | None)),
}
_SOMETHING: tuple[str, _Check] = "a value", lambda result: result is not None


class GuardedGame:
    """Wraps an outside game, and has all the members of `Game`.

    Raises `TypeError` if it lacks any.
    """

    def __init__(self, game: AnyGame) -> None:
        _check_shape(game)
        self._game = game
        for name in _MEMBERS:
            member = getattr(game, name)
            is_method = callable(getattr(Game, name, None))
            setattr(self, name, _guarded(game, name) if is_method else member)
        narrate = _guarded(game, "narrate")
        self.retell = lambda view, event, _: narrate(view, event)  # none of its games is imported

    def can_interrupt(self, view: object) -> bool:
        return False  # it is not yet offered to plugins

    def __reduce__(self) -> tuple[type, tuple[AnyGame]]:
        return GuardedGame, (self._game,)


def _check_shape(game: AnyGame) -> None:
    if missing := [name for name in _MEMBERS if not hasattr(game, name)]:
        raise TypeError(f"it lacks {', '.join(missing)}")
    attrs.fields(game.rules_type)
    kind: Any
    for kind in (*game.commands, *game.events):
        if taken := _KEYS_OF_THE_LOG.intersection(attrs.fields_dict(kind)):
            raise TypeError(f"{kind.__name__} has a field called {min(taken)}, as the log does")
        if getattr(kind, "takes_amount", False) is True and "amount" not in attrs.fields_dict(kind):
            raise TypeError(f"{kind.__name__} takes an amount, but has no field called amount")
    for name in game.presets:
        if name != name.strip().lower():
            raise TypeError(f"the name of the preset {name!r} is not in small letters")


def _guarded(game: AnyGame, name: str) -> Callable[..., Any]:
    method, (expected, is_right) = getattr(game, name), _RESULTS.get(name, _SOMETHING)

    def call(*arguments: Any) -> Any:
        try:
            result = method(*arguments)
        except DealhouseError:
            raise
        except Exception as error:
            cause = describe_error(error, in_package(type(game).__module__))
            raise BrokenPlugin(game.name, f"{name}() raised {cause}") from error
        if not is_right(result):
            raise BrokenPlugin(game.name, f"{name}() gave {result!r:.60}, not {expected}.")
        return result

    return call

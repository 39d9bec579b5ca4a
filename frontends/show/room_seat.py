"""What a screen for the room may use of the host's seat."""

from typing import Protocol

from engine.core.game import Command
from engine.core.table import Table
from engine.show.views import RoomView


class RoomSeat(Protocol):
    """The part of the host's seat that a screen for the room has."""

    table: Table

    @property
    def room(self) -> RoomView: ...

    @property
    def prompt_id(self) -> int: ...

    @property
    def seconds_left(self) -> int | None: ...

    @property
    def is_delayed(self) -> bool: ...

    def play_as_player(self, command: Command, prompt_id: int | None = None) -> None: ...

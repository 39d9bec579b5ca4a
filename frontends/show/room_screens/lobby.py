"""How to join, with the names of those who have."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import segno

from engine.show.views import RoomView
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.screen import Button, Navigator, Screen, Sound
from frontends.show.room_seat import RoomSeat

SECONDS_BEFORE_ADVICE = 60


class Instructions(NamedTuple):
    """What the lobby says in place of the names."""

    heading: str
    sentences: list[str]
    code: str = ""


def join_address(room: RoomView) -> str:
    if room.join_at is None:
        return ""
    address, code = room.join_at
    return f"http://{address.shown}:{address.port}/{code}"


def head_count(room: RoomView) -> str:
    if not room.names:
        return _("Nobody has joined yet.")
    if room.open_seats:
        count = len(room.open_seats)
        return ngettext("{count} seat is waiting.", "{count} seats are waiting.", count)
    if room.class_size:
        here, size = len(room.names), max(room.class_size, len(room.names))
        return ngettext(
            "{count} of {size} has joined.", "{count} of {size} have joined.", here, size=size
        )
    return ngettext("{count} person has joined.", "{count} people have joined.", len(room.names))


def things_to_try(room: RoomView) -> list[str]:
    """Advice for when nobody can join."""
    advice = [
        _("Put the phones on the same Wi-Fi as this computer."),
        _(
            "The firewall must allow Dealhouse. On Windows only an administrator can do that, so "
            "you may have to ask your IT staff."
        ),
        _(
            "Many school networks keep devices apart. Then open a hotspot on this computer or on "
            "a phone, and have everybody use that."
        ),
    ]
    if room.join_at is None or not room.join_at[0].shown.startswith("127."):
        return advice
    if room.join_at[0].is_fixed:
        alone = _("This show was told to use an address that works on this computer only.")
    else:
        alone = _("This computer is on no network. Join the Wi-Fi.")
    return [alone, *advice]


def box_of_name(name: str) -> str:
    return f"person {name}"


class Lobby(Screen):
    layout = "lobby"

    def __init__(
        self,
        navigator: Navigator,
        seat: RoomSeat,
        host_keys: Callable[[], list[Button]],
        open_person: Callable[[str], None],
    ) -> None:
        super().__init__(navigator)
        self.title, self.room = _(seat.room.header.rules.name), seat.room
        self._seat, self._host_keys, self._age = seat, host_keys, 0.0
        self._open_person = open_person

    @property
    def qr_code(self) -> tuple[bytes, ...]:
        """The rows of the QR code, with its blank border. A square that is not 0 is dark."""
        return _qr_code(join_address(self.room))

    @property
    def instructions(self) -> Instructions | None:
        is_due = not self.room.names and self._age >= SECONDS_BEFORE_ADVICE
        return Instructions(_("Nobody can join?"), things_to_try(self.room)) if is_due else None

    @property
    def status(self) -> str:
        can_start = self.room.names and any(button.id == "start" for button in self.shortcuts())
        return joined(head_count(self.room), _("Press Enter to start.") if can_start else "")

    @property
    def sound(self) -> Sound | None:
        return Sound("pick", len(self.room.names)) if self.room.names else None

    def buttons(self) -> list[Button]:
        """A button for each name, which leads to renaming or removing that person."""
        return [
            Button(box_of_name(name), name, partial(self._open_person, name))
            for name, _team in self.room.names
        ]

    def press(self, key: str) -> None:
        self.click("start" if key == "enter" else self.hotkey(key))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def tick(self, seconds: float) -> bool:
        before = self.room, self.instructions
        self.room, self._age = self._seat.room, self._age + seconds
        return (self.room, self.instructions) != before


@lru_cache(maxsize=2)
def _qr_code(text: str) -> tuple[bytes, ...]:
    return tuple(bytes(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4))

"""How to join, with the names of those who have."""

from collections.abc import Callable
from functools import lru_cache

import segno

from engine.hosting.live_show import RoomSeat
from engine.show.phones.views import CrowdView
from engine.words.translation import _, ngettext
from frontends.scene.toolkit.screen import Button, Navigator, Screen, Sound

_SECONDS_BEFORE_ADVICE = 25


def crowd_of(seat: RoomSeat) -> CrowdView:
    crowd = seat.view.crowd
    assert crowd is not None
    return crowd


def join_address(crowd: CrowdView) -> str:
    address = crowd.address
    return f"http://{address.shown}:{address.port}/{crowd.code}" if address else ""


def head_count(crowd: CrowdView) -> str:
    if not crowd.names:
        return _("Nobody has joined yet.")
    return ngettext("{count} person has joined.", "{count} people have joined.", len(crowd.names))


def things_to_try(crowd: CrowdView) -> list[str]:
    """For when nobody can join."""
    advice = [
        _("Put the phones on the same Wi-Fi as this computer."),
        _("If the firewall asks, allow Dealhouse on this network."),
        _(
            "Many school networks keep devices apart. Then open a hotspot on this computer or on "
            "a phone, and have everybody use that."
        ),
    ]
    if crowd.address and crowd.address.shown.startswith("127."):
        alone = _("This address works on this computer only. Join a network, and change it.")
        return [alone, *advice]
    return advice


class Lobby(Screen):
    layout = "lobby"

    def __init__(
        self, navigator: Navigator, seat: RoomSeat, host_keys: Callable[[], list[Button]]
    ) -> None:
        super().__init__(navigator)
        self.title, self.crowd = _(seat.view.header.rules.name), crowd_of(seat)
        self._seat, self._host_keys, self._age = seat, host_keys, 0.0

    @property
    def qr_code(self) -> tuple[bytes, ...]:
        """Its rows, with the blank border. A square that is not 0 is dark."""
        return _qr_code(join_address(self.crowd))

    @property
    def advice(self) -> list[str]:
        is_due = not self.crowd.names and self._age >= _SECONDS_BEFORE_ADVICE
        return things_to_try(self.crowd) if is_due else []

    @property
    def sound(self) -> Sound | None:
        return Sound("pick", len(self.crowd.names)) if self.crowd.names else None

    def shortcuts(self) -> list[Button]:
        return self._host_keys()

    def tick(self, seconds: float) -> bool:
        before = self.crowd, self.advice
        self.crowd, self._age = crowd_of(self._seat), self._age + seconds
        return (self.crowd, self.advice) != before


@lru_cache(maxsize=2)
def _qr_code(text: str) -> tuple[bytes, ...]:
    return tuple(bytes(row) for row in segno.make_qr(text, error="m").matrix_iter(border=3))

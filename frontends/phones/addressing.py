"""Which address a show listens on, as this computer moves from one network to another."""

from collections.abc import Mapping

from engine.show.state import ShowState
from frontends.services.addresses import Adapter, address_from_environment


def fixed_address(show: ShowState, given: str | None) -> str | None:
    """The address from `--bind` or `$DEALHOUSE_BIND`, now or earlier.

    No other is then ever used.
    """
    assert show.plan.phones is not None
    earlier = show.address.listening if show.address and show.address.is_fixed else None
    return given or address_from_environment() or earlier or show.plan.phones.bind


def best_address(show: ShowState, own: Mapping[str, Adapter]) -> str | None:
    """The address to listen on, or None with no network.

    One that phones already know comes first.
    """
    for earlier in reversed(show.addresses):
        if (adapter := own.get(earlier.shown)) and (adapter.is_real or earlier.is_chosen):
            return earlier.shown
    return next((address for address, adapter in own.items() if adapter.is_real), None)

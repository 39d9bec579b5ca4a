"""This computer's own addresses, at which phones might reach it."""

import os
import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from engine.words.translation import _

THIS_COMPUTER, USUAL_PORT = "127.0.0.1", 8420
_NOT_A_REAL_NETWORK = re.compile(
    r"docker|veth|virbr|^br-|^bridge\d|vmware|vmnet|vbox|vnic|parallels|hyper-v|wsl"  # machines
    r"|(?<!wi-fi direct )virtual"  # but Windows gives that name to its own hotspot too
    r"|vpn|globalprotect|pangp|^gpd\d|anyconnect|cisco|^cscotun|forti|wintun|juniper|zscaler"
    r"|^u?tun|^tap|^ppp\d|^ipsec|wireguard|^wg\d|tailscale|zerotier|^zt|cloudflare|bluetooth",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    is_real: bool
    """Whether it leads to a network that phones could be on."""


def address_from_environment() -> str | None:
    return os.environ.get("DEALHOUSE_BIND", "").strip() or None


def own_addresses() -> dict[str, Adapter]:
    """This computer's addresses, with the likeliest first and loopback last."""
    found = {}
    for adapter in ifaddr.get_adapters():
        is_real = not _NOT_A_REAL_NETWORK.search(adapter.nice_name)
        for entry in adapter.ips:
            if isinstance(entry.ip, str):  # an IPv6 address is too long to type
                address = IPv4Address(entry.ip)
                if not (address.is_loopback or address.is_link_local):
                    found[entry.ip] = Adapter(adapter.nice_name, is_real)

    def unlikeliness(ip: str) -> tuple[bool, bool]:
        return not found[ip].is_real, not IPv4Address(ip).is_private

    in_order = {ip: found[ip] for ip in sorted(found, key=unlikeliness)}
    return in_order | {THIS_COMPUTER: Adapter(_("This computer only, for a rehearsal"), False)}

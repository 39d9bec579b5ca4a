"""This computer's own addresses, at which phones might reach it."""

import os
import re
from ipaddress import IPv4Address

import ifaddr

from engine.words.translation import _

THIS_COMPUTER = "127.0.0.1"
_NOT_A_REAL_NETWORK = re.compile(
    r"docker|veth|virbr|^br-|vmware|vmnet|vbox|virtualbox|hyper-v|wsl|vpn|^u?tun|^tap|wireguard"
    r"|^wg\d|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)


def address_from_environment() -> str | None:
    return os.environ.get("DEALHOUSE_BIND", "").strip() or None


def own_addresses() -> dict[str, str]:
    """Each with its adapter's name. The likeliest is first, and the one for a rehearsal is last."""
    if fixed := address_from_environment():
        return {fixed: _("Set by $DEALHOUSE_BIND")}
    found = {}
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if isinstance(entry.ip, str):  # an IPv6 address is too long to type
                address = IPv4Address(entry.ip)
                if not (address.is_loopback or address.is_link_local):
                    found[entry.ip] = adapter.nice_name

    def unlikeliness(ip: str) -> tuple[bool, bool]:
        return bool(_NOT_A_REAL_NETWORK.search(found[ip])), not IPv4Address(ip).is_private

    in_order = {ip: found[ip] for ip in sorted(found, key=unlikeliness)}
    return in_order | {THIS_COMPUTER: _("This computer only, for a rehearsal")}

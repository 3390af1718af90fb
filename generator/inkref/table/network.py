"""Finds this machine's address on the home network, without sending anything."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "tap", "wg")


def lan_addresses() -> list[str]:
    """The likeliest first: real adapters before virtual ones, and a home router's range first."""
    found: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.casefold()
        is_virtual = name.startswith(_VIRTUAL) or "virtual" in name or "vpn" in name
        for ip in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(ip)
            if not (address.is_loopback or address.is_link_local):
                found[ip] = (is_virtual, not address.is_private, not ip.startswith("192.168."))
    return sorted(found, key=found.__getitem__)

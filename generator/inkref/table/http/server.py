"""Opens the table's port, answers on it, and finds the address at which phones can reach it."""

import errno
import logging
import socket
from ipaddress import IPv4Address
from wsgiref.types import WSGIApplication

import ifaddr
from waitress.server import create_server

from inkref.problems import refusal
from inkref.table.http.guards import MAX_REQUEST_BYTES

LOOPBACK = "127.0.0.1"
MOST_WAITING = 32
"""Pages that are told of a move as it is made. Any more ask a few times a second."""

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "tap", "wg")


def listen(port: int, lan: bool) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        return socket.create_server(("0.0.0.0" if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is busy: another program, perhaps another table, is using it"
        else:
            message = f"cannot listen on port {port}: {error.strerror}"
        remedy = "Choose another with --port N, or let --port 0 find a free one."
        raise refusal("port-unusable", message, remedy=remedy) from None


def serve(app: WSGIApplication, listener: socket.socket, largest_upload: int) -> None:
    """Returns on Ctrl-C."""
    # A page's files arrive in a burst, and a short queue of them is no cause for alarm.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        app,
        sockets=[listener],
        threads=MOST_WAITING + 8,
        connection_limit=400,
        channel_timeout=30,
        # A little over the limit gets the table's own message; far over is not even read.
        max_request_body_size=2 * largest_upload,
        max_request_header_size=MAX_REQUEST_BYTES,
    ).run()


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

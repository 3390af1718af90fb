"""Opens the table's port, and answers on it."""

import errno
import logging
import socket

from flask import Flask
from waitress.server import create_server

from inkref.problems import refusal
from inkref.table.guards import MAX_REQUEST_BYTES

LOOPBACK = "127.0.0.1"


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
        raise refusal(message, remedy=remedy) from None


def serve(app: Flask, listener: socket.socket) -> None:
    """Returns on Ctrl-C."""
    # A page's files arrive in a burst, and a short queue of them is no cause for alarm.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        app,
        sockets=[listener],
        threads=8,
        connection_limit=400,
        channel_timeout=30,
        # A little over the limit gets the table's own message; far over is not even read.
        max_request_body_size=4 * MAX_REQUEST_BYTES,
        max_request_header_size=MAX_REQUEST_BYTES,
    ).run()

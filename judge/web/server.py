"""The waitress server, set up for requests that wait for verdicts."""

import copy
import logging
import socket

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from judge.practice.transfer import MAX_RECORD_BYTES
from judge.web.api.routing import PREFIX
from judge.web.limits import MAX_BODY_BYTES, THREADS


class _Parser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        # Waitress takes in a whole body before the app sees it, so only an import may be large,
        # and not one that the guards will refuse as another site's.
        is_import = (str(self.command), self.path) == ("POST", f"{PREFIX}/record")
        if is_import and self.headers.get("SEC_FETCH_SITE", "same-origin") == "same-origin":
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size += MAX_RECORD_BYTES


class _Channel(HTTPChannel):
    parser_class = _Parser
    _stalled = False

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        # The client is slow or gone. Only the main loop can tell which, and end a stream.
        self._stalled = not sent
        return sent

    def writable(self) -> bool:
        # A request's thread sends its own answer, and wakes the main loop when it ends. Polling
        # for that socket meanwhile makes the loop spin on a lock, against that very thread.
        busy = self.requests and not self.will_close and not self._stalled
        if busy and self.total_outbufs_len < self.adj.outbuf_high_watermark:
            return False
        return bool(super().writable())


def make_server(app: Flask, host: str, port: int) -> BaseWSGIServer:
    """Listen on `host` and `port` (0 picks one: see `.effective_port`); `.run()` serves.

    Raises OSError if the address is unknown or taken.
    """
    # A short queue is normal when a class submits at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[_listen(host, port)],
        threads=THREADS,
        ident="Knight School",
        # Well above the app's limit, so that it is the app that explains a refusal.
        max_request_body_size=16 * MAX_BODY_BYTES,
        # Bodies and answers, a long record aside, stay in memory,
        # so a full disk can still be reported.
        inbuf_overflow=2 * MAX_BODY_BYTES,
        outbuf_overflow=16 * MAX_BODY_BYTES,
        recv_bytes=65536,
        connection_limit=400,
        asyncore_use_poll=True,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    return server


def _listen(host: str, port: int) -> socket.socket:
    # One socket, even for a name with two addresses, so that there is one port to report.
    found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return socket.create_server(address, family=family)

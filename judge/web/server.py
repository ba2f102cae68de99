"""The waitress server, set up for requests that wait for verdicts."""

import copy
import logging
from collections.abc import Callable, Mapping
from functools import partial

from flask import Flask
from waitress.adjustments import Adjustments
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from judge import addresses
from judge.practice.transfer import quota
from judge.practice.transfer.earlier import limits
from judge.web import gate
from judge.web.api.routing import PREFIX
from judge.web.context import school
from judge.web.limits import MAX_BODY_BYTES, THREADS
from judge.web.slow_clients import USUAL_PATIENCE, Patience, TimedChannel


def _import_sizes(quota_mib: int | None) -> dict[str, int]:
    return {
        f"{PREFIX}/record": quota.largest_file(quota_mib)[0],
        f"{PREFIX}/history": limits.MAX_REQUEST_BYTES,
        f"{PREFIX}/history/preview": limits.MAX_REQUEST_BYTES,
    }


class _Parser(HTTPRequestParser):
    path: str

    def __init__(
        self,
        imports: Mapping[str, int],
        admits: Callable[[Mapping[str, str]], bool],
        adj: Adjustments,
    ) -> None:
        super().__init__(adj)
        self._imports, self._admits = imports, admits

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        # Waitress takes in a whole body before the app sees it, so only an import may be large,
        # and not one that the guards will refuse as another site's or a stranger's.
        is_import = str(self.command) == "POST" and self.path in self._imports
        is_own = self.headers.get("SEC_FETCH_SITE", "same-origin") == "same-origin"
        is_large = self.chunked or self.content_length > MAX_BODY_BYTES
        if is_import and is_own and is_large and self._admits(self.headers):
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size += self._imports[self.path]


class _Channel(TimedChannel):
    def writable(self) -> bool:
        # A request's thread sends its own answer, and wakes the main loop when it ends. Polling
        # for that socket meanwhile makes the loop spin on a lock, against that very thread.
        busy = self.requests and not self.will_close and not self._stalled
        if busy and self.total_outbufs_len < self.adj.outbuf_high_watermark:
            return False
        return bool(super().writable())


def make_server(
    app: Flask, host: str, port: int, patience: Patience = USUAL_PATIENCE
) -> BaseWSGIServer:
    """Listen on `host` and `port` (0 picks one: see `.effective_port`); `.run()` serves.

    Raises OSError if the address is unknown or taken.
    """
    # A short queue is normal when a class submits at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with app.app_context():
        accounts, quota_mib = school().settings.accounts, school().settings.import_quota
    server = create_server(
        app,
        sockets=[addresses.listen(host, port)],
        threads=THREADS,
        ident="Knight School",
        # The guards decide what to believe of these, and need to see them to do so.
        clear_untrusted_proxy_headers=False,
        # Above the app's limit, so that it is the app that explains a refusal. Less so where
        # strangers can connect.
        max_request_body_size=(2 if accounts else 16) * MAX_BODY_BYTES,
        # Bodies and answers, a long record aside, stay in memory,
        # so a full disk can still be reported.
        inbuf_overflow=2 * MAX_BODY_BYTES,
        outbuf_overflow=16 * MAX_BODY_BYTES,
        recv_bytes=65536,
        # With room for the listener, and for those that are being dropped to make way.
        connection_limit=patience.connections + 16,
        # A browser keeps up to six connections, so a class would use them all up by idling.
        channel_timeout=10 if accounts else 120,
        cleanup_interval=2,
        asyncore_use_poll=True,
    )
    assert isinstance(server, BaseWSGIServer)
    admits = partial(gate.would_admit, app) if accounts else lambda _: True
    parser = partial(_Parser, _import_sizes(quota_mib), admits)
    chosen = {"parser_class": staticmethod(parser), "patience": patience}
    server.channel_class = type("Channel", (_Channel,), chosen)
    return server

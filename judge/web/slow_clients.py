"""Keeps clients that send or read slowly from holding every connection."""

import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from waitress.channel import HTTPChannel


class Patience(NamedTuple):
    # To send the headers, and the furthest that a body may fall behind its least rate.
    seconds: float = 10.0
    body_bytes_per_second: int = 4096
    # For an answer of which the client takes nothing.
    unread_seconds: float = 60.0
    connections: int = 400


USUAL_PATIENCE = Patience()


class TimedChannel(HTTPChannel):
    patience = USUAL_PATIENCE
    # When the request that is arriving will be late. Waitress itself only times silence.
    _due: float | None = None
    # The client is slow or gone. Only the main loop can tell which, and end a stream.
    _stalled = False
    _last_sent = 0.0

    def __init__(self, server: Any, *args: Any, **options: Any) -> None:
        _make_room(server.active_channels.values(), self.patience.connections)
        super().__init__(server, *args, **options)

    def received(self, data: bytes) -> bool:
        latest = time.time() + self.patience.seconds
        if self._due is None:
            self._due = latest
        elif self.request and self.request.headers_finished:
            # Capped, so that a quick start does not pay for a long trickle.
            self._due = min(self._due + len(data) / self.patience.body_bytes_per_second, latest)
        return super().received(data)

    def service(self) -> None:
        self._due = None
        super().service()

    def readable(self) -> bool:
        """The main loop asks this at least once a second."""
        if self.total_outbufs_len:
            late = self._stalled and time.time() > self._last_sent + self.patience.unread_seconds
        else:
            late = not self.requests and self._due is not None and time.time() > self._due
        if late:
            self.drop()
        return bool(super().readable())

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        if sent or not self._stalled:
            self._last_sent = time.time()
        self._stalled = not sent
        return sent

    def due(self) -> float:
        return self._due or self.last_activity + self.patience.seconds

    def drop(self) -> None:
        self.will_close = True
        # Waitress closes a socket once it is writable, which one that nobody reads never is.
        with suppress(OSError):
            if self.socket:
                self.socket.shutdown(socket.SHUT_RDWR)


def _make_room(channels: Iterable[TimedChannel], most: int) -> None:
    """A time limit alone would not do, since a slow client can come straight back."""
    kept = [each for each in channels if not each.will_close]
    if len(kept) >= most and (waiting := [each for each in kept if not each.requests]):
        min(waiting, key=TimedChannel.due).drop()

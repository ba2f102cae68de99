"""Slow connections to a server of the test's own, on loopback."""

import http.client
import select
import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from waitress import wasyncore

from judge.web.server import make_server
from judge.web.slow_clients import Patience
from tests.support.processes import eventually

POST = b"POST /api/v1/record HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"


@contextmanager
def serving(app, patience):
    server, done = make_server(app, "127.0.0.1", 0, patience), threading.Event()

    def run():
        while not done.is_set():
            wasyncore.loop(0.02, True, server._map, count=1)

    thread = threading.Thread(target=run)
    thread.start()
    with ExitStack() as stack:

        def connect(first):
            address = "127.0.0.1", server.effective_port
            client = stack.enter_context(socket.create_connection(address, 20))
            client.sendall(first)
            return client

        try:
            yield connect, server
        finally:
            done.set()
            thread.join()
            stack.close()
            server.task_dispatcher.shutdown()
            wasyncore.close_all(server._map)


def trickle(client, piece, times):
    """The answer's status, or None if the server hung up."""
    with suppress(ConnectionError):
        for _ in range(times):
            client.sendall(piece)
            if select.select([client], [], [], 0.05)[0]:
                break
        with http.client.HTTPResponse(client) as answer:
            answer.begin()
            answer.read()
            return answer.status


@pytest.mark.parametrize(
    ("first", "piece"),
    [(b"GET / HTTP/1.1\r\nX: ", b"x"), (b"", b"\r\n\r\n"), (POST % 10**6 + b" " * 10**5, b" ")],
    ids=["headers", "blank lines", "body after a quick start"],
)
def test_a_trickle_is_cut_off(app, first, piece):
    with serving(app, Patience(0.2, 1000)) as (connect, _):
        assert trickle(connect(first), piece, 200) is None


def test_a_steady_body_may_take_long_and_the_next_request_starts_afresh(app):
    with serving(app, Patience(0.7, 1000)) as (connect, _):
        client = connect(POST % 10_000)
        assert trickle(client, b" " * 500, 20) == 422
        time.sleep(0.8)
        assert trickle(client, POST % 0, 1) == 422


def test_slow_connections_that_keep_coming_make_way(app):
    with serving(app, Patience(seconds=100, connections=10)) as (connect, server):
        for _ in range(3):
            for _ in range(40):
                connect(b"G")
            assert trickle(connect(b""), POST % 0, 1) == 422
        assert eventually(lambda: len(server.active_channels) <= 10)


def test_an_answer_that_nobody_reads_frees_its_thread(app):
    asked = threading.Event()

    def large(environ, start_response):
        asked.set()
        start_response("200 OK", [])
        return [bytes(2**20)] * 40

    app.wsgi_app = large
    with serving(app, Patience(unread_seconds=0.2)) as (connect, server):
        connect(b"GET / HTTP/1.1\r\n\r\n")
        assert asked.wait(20) and eventually(lambda: not server.active_channels)
        assert eventually(lambda: not server.task_dispatcher.active_count)

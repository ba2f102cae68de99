import errno
import os
import signal
import socket
import tempfile

import pytest

from judge.cli import data_folder
from tests.support.processes import alive, descendants, eventually
from tests.support.server import PATIENCE, Server

SLOW = """
import time
class Solution:
    def minKnightMoves(self, x, y):
        time.sleep(30)
"""


def test_a_taken_port_is_explained_before_any_data_is_touched(knightschool, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = knightschool("--port", port)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Port {port} is already in use.")
    assert not (tmp_path / "data").exists()


def test_the_bare_command_serves_and_names_a_bad_setting(knightschool):
    done = knightschool(env={"KNIGHTSCHOOL_PORT": "eighty"})
    assert done.returncode == 2
    assert done.stderr.startswith("KNIGHTSCHOOL_PORT must be a whole number")


def test_a_data_folder_that_cannot_be_made(knightschool, tmp_path):
    (tmp_path / "file").touch()
    done = knightschool("serve", "--port", 0, "--data", tmp_path / "file" / "data")
    assert done.returncode == 2
    assert done.stderr.startswith("Cannot save to the data folder")
    assert "file is not a folder" in done.stderr


def test_a_read_only_data_folder(monkeypatch, tmp_path):
    def refuse(**_):  # Permission bits would not stop root.
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    assert data_folder.why_unusable(tmp_path) is None
    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert data_folder.why_unusable(tmp_path) == "Read-only file system"


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_stopping_in_mid_submission_leaves_no_process(tmp_path, name):
    with Server(tmp_path) as server:
        path = "/problems/minimum-knight-moves/submissions"
        _, sent = server.api("POST", path, {"language": "python", "source": SLOW})
        assert eventually(
            lambda: (
                server.api("GET", f"/submissions/{sent['id']}?wait=0.3")[1]["status"] != "queued"
            )
        )
        started = descendants(server.pid)
        assert started
        # A terminal sends Ctrl-C to the whole group; `kill` goes to one process.
        (os.killpg if name == "SIGINT" else os.kill)(server.pid, getattr(signal, name))
        assert server.process.wait(PATIENCE) == 0
        assert eventually(lambda: not alive(started), patience=10)
        assert "Traceback" not in server.output


def test_a_browser_that_stays_open_holds_up_nothing(tmp_path):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(
        '#!/bin/sh\necho noise\necho "$$ $1 ${TERM:-none}" >"$SEEN.new"\nmv "$SEEN.new" "$SEEN"\n'
        "exec sleep 300\n"
    )
    browser.chmod(0o755)
    env = {"KNIGHTSCHOOL_BROWSER": "yes", "BROWSER": browser, "SEEN": seen, "TERM": "xterm"}
    with Server(tmp_path / "data", env) as server:
        assert eventually(seen.exists)
        pid, url, terminal = seen.read_text().split()
        try:
            assert (url, terminal) == (server.url, "none")
            assert os.getsid(int(pid)) != os.getsid(server.pid)
            assert server.request("GET", "/")[0] == 200
            started = descendants(server.pid)
            assert server.stop() == 0
            assert eventually(lambda: alive(started) == {int(pid)}, patience=10)
            assert "noise" not in server.output
        finally:
            os.kill(int(pid), signal.SIGKILL)

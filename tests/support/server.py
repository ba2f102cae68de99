"""A real `knightschool serve` process, for tests that need more than Flask's test client."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KNIGHTSCHOOL = (sys.executable, "-m", "judge.cli")
PATIENCE = 120  # seconds; only ever spent when something is broken
PYTHON_ONLY = {"PATH": "", "JAVA_HOME": ""}  # An environment in which no compiler is found.
BUILT_IN = "KNIGHTSCHOOL_BUILT_IN_PROBLEMS"

_http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def clean_environment(extra=None):
    """This process's environment, without the developer's own settings."""
    kept = {k: v for k, v in os.environ.items() if k == BUILT_IN or "KNIGHTSCHOOL_" not in k}
    return kept | {name: str(value) for name, value in (extra or {}).items()}


class Server:
    """Takes a free loopback port at its first start, and keeps it over restarts."""

    def __init__(self, data_dir, env=None, command=KNIGHTSCHOOL, cwd=ROOT):
        self.data_dir = Path(data_dir)
        self.env = clean_environment({"KNIGHTSCHOOL_BROWSER": "false", **(env or {})})
        self.command = command
        self.cwd = cwd
        self.port = 0
        self.process = None
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - it outlives each process

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def __del__(self):
        self._log.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self.process.pid

    @property
    def output(self):
        """All that the latest process has printed."""
        # The server shares this file's position: after a seek, it would overwrite its own lines.
        log = self._log.fileno()
        return os.pread(log, os.fstat(log).st_size, 0).decode(errors="replace")

    def start(self):
        """Return once the server can judge."""
        self._log.seek(0)
        self._log.truncate()
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), "--data", str(self.data_dir)],
            env=self.env,
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            address = self._wait_for(lambda: re.search(r"is at http://\S+:(\d+)\n", self.output))
            self.port = int(address[1])
            self._wait_for(lambda: self.request("GET", "/healthz")[0] == 200)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Stop it as `kill` does, and return its exit code."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """`kill -9` the server alone, as a crash would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def request(self, method, path, data=None, headers=None):
        """Return the status and the bytes of the answer."""
        request = urllib.request.Request(self.url + path, data, headers or {}, method=method)
        try:
            answer = _http.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            return answer.status, answer.read()

    def api(self, method, path, body=None, headers=None):
        """Return the status and the JSON of the answer. `path` may leave out `/api/v1`."""
        if not path.startswith(("/api/", "/healthz")):
            path = "/api/v1" + path
        data = None if body is None else json.dumps(body).encode()
        sent = {} if body is None else {"Content-Type": "application/json"}
        status, content = self.request(method, path, data, sent | (headers or {}))
        return status, json.loads(content) if content else None

    def _wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        return found

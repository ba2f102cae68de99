"""The fork server's own process: a warm interpreter that forks one confined child per request.

It is run as a script, and never sees a source, an argument or an answer. Its standard input is a
socket to the host. A request carries a lifeline, the child's three pipes and any files that it is
given. The lifeline gets the child's pid; when the host shuts it, the child is killed and the
lifeline gets how it ended. A child runs either the server's driver or the request's program.
"""

import fcntl
import gc
import importlib.util
import json
import os
import resource
import select
import signal
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

STACK_BYTES = 256 * 2**20
PID = struct.Struct("q")
ENDING = struct.Struct("qdq")  # wait status, CPU seconds, peak KiB
CONFINED = b"+"
CHANNEL_IN, CHANNEL_OUT = 3, 4
_MESSAGE_BYTES, _MOST_FDS = 200_000, 16
_Birth = Callable[[list[int], bytes], NoReturn]


def _load(name: str, path: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _grow_stack() -> None:
    """The kernel leaves room for the stack when a program starts, so start again with more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
    if soft != wanted:
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, wanted))
        os.execv(sys.executable, sys.orig_argv)


def _receive_config(host: socket.socket) -> Any:
    """It comes as a file, since it names each readable library and may outgrow any message."""
    _, (fd,), _, _ = socket.recv_fds(host, _MESSAGE_BYTES, 1)
    with open(fd, "rb") as file:
        return json.load(file)


def _prepare(config: dict[str, Any]) -> tuple[int, _Birth]:
    door = _load("_confine", os.path.join(os.path.dirname(__file__), "confine.py"))
    # Held open so that no descriptor opened from here on takes the child's channel numbers.
    for fd in (CHANNEL_IN, CHANNEL_OUT):
        os.dup2(1, fd)
    if "driver" in config:
        ruleset, bpf = door.make_ruleset(config["grants"]), bytes.fromhex(config["filter"])
        for name, path in config["modules"].items():
            _load(name, path)
        driver = _load("_driver", config["driver"])
        driver.prepare()
    os.environ.clear()
    door.restrict_server()
    parent = os.getpid()

    def become_child(fds: list[int], message: bytes) -> NoReturn:
        try:
            kept_fds, request = _arrange(*fds), json.loads(message)
            if "argv" in request:
                os.chdir(request["folder"])
                rules = door.make_ruleset(request["grants"]), bytes.fromhex(request["filter"])
                door.confine(parent, *rules, request["limits"], kept_fds)
                os.write(CHANNEL_OUT, CONFINED)
                os.execve(request["argv"][0], request["argv"], request["environment"])
            door.confine(parent, ruleset, bpf, request["limits"], kept_fds)
            os.write(CHANNEL_OUT, CONFINED)
            driver.main(CHANNEL_IN, CHANNEL_OUT)
        except Exception as error:
            os.write(2, repr(error).encode())
        finally:
            os._exit(1)

    return door.landlock_version(), become_child


def _arrange(requests: int, answers: int, output: int, *files: int) -> int:
    """Give a child's descriptors their numbers, and return how many it has."""
    wanted = [1, output, output, requests, answers]
    # Moved out of the way first, since one may already have another's number.
    wanted += [fcntl.fcntl(fd, fcntl.F_DUPFD, _MOST_FDS + len(wanted)) for fd in files]
    for number, fd in enumerate(wanted):
        os.dup2(fd, number)
    return len(wanted)


def _reap(pid: int, lifeline: int) -> None:
    os.kill(pid, signal.SIGKILL)
    _, status, used = os.wait4(pid, 0)
    with suppress(OSError):
        os.write(lifeline, ENDING.pack(status, used.ru_utime + used.ru_stime, used.ru_maxrss))
    os.close(lifeline)


def _serve(host: socket.socket, become_child: _Birth) -> None:
    children: dict[int, int] = {}
    events = select.poll()
    events.register(host, select.POLLIN)
    while True:
        ready = [fd for fd, _ in events.poll()]
        for lifeline in children.keys() & ready:
            events.unregister(lifeline)
            _reap(children.pop(lifeline), lifeline)
        if host.fileno() not in ready:
            continue
        message, received, _, _ = socket.recv_fds(host, _MESSAGE_BYTES, _MOST_FDS)
        if not message:
            break
        lifeline, *fds = received
        pid = os.fork()
        if pid == 0:
            become_child(fds, message)
        for fd in fds:
            os.close(fd)
        children[lifeline] = pid
        events.register(lifeline, select.POLLIN)
        with suppress(OSError):
            os.write(lifeline, PID.pack(pid))
    for lifeline, pid in children.items():
        _reap(pid, lifeline)


def main() -> None:
    _grow_stack()
    host = socket.socket(fileno=0)
    try:
        version, become_child = _prepare(_receive_config(host))
    except Exception as error:
        host.send(json.dumps({"error": str(error)}).encode())
        return
    # The collector would otherwise touch, and so copy, every inherited page in each child.
    gc.freeze()
    host.send(json.dumps({"landlock": version}).encode())
    _serve(host, become_child)


if __name__ == "__main__":
    with suppress(ConnectionError):
        main()
    os._exit(0)

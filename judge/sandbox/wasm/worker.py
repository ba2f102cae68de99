"""A throw-away process that runs one WebAssembly guest. It is run as a script.

Its argument is the folder that holds pyeryx. The guest is handed its lines of input, and gets
no network, no folder and no environment of the host's.
"""

import os
import queue
import re
import sys
import threading
from typing import NoReturn

ABORTED, OUT_OF_BOUNDS, FAILED = 70, 71, 72
# The host watches real memory. This only stops what grows faster than it looks.
_MOST_MEMORY_BYTES = 2 * 2**30
_MOST_FILE_BYTES = 2**20
_batches: queue.SimpleQueue[list[str]] = queue.SimpleQueue()


def _listen() -> NoReturn:
    """Input ends when the server does, however it ends."""
    try:
        partial = bytearray()
        while data := os.read(0, 2**20):
            partial += data
            if b"\n" in data:
                *lines, partial = partial.split(b"\n")
                _batches.put([line.decode() for line in lines])
    finally:
        os._exit(FAILED)


def _receive() -> list[str]:
    return _batches.get()


def _run() -> int:
    sys.path.append(sys.argv[1])
    import eryx

    with open(os.path.join(os.path.dirname(__file__), "guest.py"), encoding="utf-8") as file:
        script = file.read()
    limits = eryx.ResourceLimits.unlimited()
    limits.max_memory_bytes = _MOST_MEMORY_BYTES
    limits.max_vfs_bytes = _MOST_FILE_BYTES
    sandbox = eryx.Sandbox(resource_limits=limits, callbacks=[{"name": "receive", "fn": _receive}])
    try:
        sandbox.execute(f"{script}\nawait run(receive)\n")
    except (eryx.ExecutionError, eryx.ResourceLimitError) as error:
        if exited := re.search(r"Exited with i32 exit status (\d+)\s*$", str(error)):
            return min(int(exited[1]), 1)
        if "wasm trap" in str(error):
            return ABORTED if "`unreachable`" in str(error) else OUT_OF_BOUNDS
        print(str(error)[-1000:], flush=True)
    return 1


def main() -> NoReturn:
    if sys.platform != "win32":
        import resource

        # A guest that overflows its stack aborts this process.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    threading.Thread(target=_listen, daemon=True).start()
    try:
        os._exit(_run())
    except Exception as error:
        print(repr(error)[-1000:], flush=True)
    os._exit(FAILED)


if __name__ == "__main__":
    main()

"""The first code to run inside WebAssembly. It is sent there as text, and trusted with nothing.

The guest has one stream out, which keeps what is printed in order with what is answered: a line
for the channel follows a mark, and everything else is output.
"""

import binascii
import importlib.util
import json
import marshal
import os
import sys
from collections.abc import Awaitable, Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType

# No text holds these bytes: they are not UTF-8.
MARK = b"\xf5\xc1\xf7\xc0"
DRIVER = "_driver"
_write = os.write
_JSON = json.loads, json.dumps
_compiled: dict[str, CodeType] = {}


class _Sources:
    """Imports modules from text, so that no folder of the host's need be mounted."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._sources:
            return None
        return importlib.util.spec_from_loader(name, self, is_package="." not in name)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name not in _compiled:
            _compiled[name] = compile(self._sources[name], name, "exec")
        exec(_compiled[name], vars(module))


def _get_code(loader: SourceFileLoader, name: str) -> CodeType:
    """The standard library comes without bytecode, and compiling it is most of a start."""
    if name not in _compiled:
        _compiled[name] = loader.source_to_code(loader.get_data(loader.path), loader.path)
    return _compiled[name]


def _send(line: bytes) -> None:
    line = MARK + line
    while line:
        line = line[_write(1, line) :]


async def run(receive: Callable[[], Awaitable[list[str]]]) -> None:
    """The first line in is bytecode, or else sources. The first line out is any new bytecode."""
    (given,) = await receive()
    sources = {}
    if given.startswith("{"):
        sources = json.loads(given)
    else:
        names, code = marshal.loads(binascii.a2b_base64(given))
        sources = dict.fromkeys(names, "")
        _compiled.update(code)
    had_bytecode = bool(_compiled)
    SourceFileLoader.get_code = _get_code  # type: ignore[assignment,method-assign]
    sys.meta_path.insert(0, _Sources(sources))
    for name in sources:
        importlib.import_module(name)
    driver = sys.modules[DRIVER]
    driver.prepare()
    os.environ.clear()
    _send(b"\n" if had_bytecode else binascii.b2a_base64(marshal.dumps((list(sources), _compiled))))
    # The host can only be awaited, so lines are handed to the driver rather than read by it.
    greeting, *lines = await receive()
    answer = driver.begin(greeting.encode(), _send)
    while True:
        for line in lines if answer else ():
            answer(line.encode())
        # pyeryx makes the call with these two, which a solution may have replaced.
        solutions = json.loads, json.dumps
        json.loads, json.dumps = _JSON
        lines = await receive()
        json.loads, json.dumps = solutions

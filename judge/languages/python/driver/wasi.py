"""Makes up for what Python on WebAssembly lacks, where solutions commonly count on it."""

import sys
import threading
from types import ModuleType

from . import freeing, nodes, prelude


def install() -> None:
    freeing.install(nodes.CLASSES.values(), prelude.MODULE)
    # Solutions use it as infinity, which 2**31 - 1 is too small for.
    sys.maxsize = 2**63 - 1
    # These two are how solutions ask for a deep stack, which plain recursion does not need here.
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda which: (-1, -1),
        setrlimit=lambda which, limits: None,
    )
    vars(threading)["stack_size"] = lambda size=0: 0
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]

"""Works out which paths confined code may read."""

import os
import site
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path


def python_paths() -> list[Path]:
    """The standard library, and the shared libraries that its extension modules link to."""
    library = Path(os.__file__).resolve().parent
    paths = [library, Path("/etc/ld.so.cache"), Path("/usr/share/zoneinfo")]
    paths.append(Path(sysconfig.get_config_var("DESTSHARED") or library))
    with open("/proc/self/maps") as maps:
        mapped = {Path(line.split(maxsplit=5)[-1].strip()) for line in maps}
    paths += [path.parent for path in mapped if path.name.startswith(("libc.so", "ld-musl"))]
    # conda and its kin keep their own libraries beside the standard library's folder.
    paths += library.parent.glob("*.so*")
    return paths


def _installed_packages() -> list[Path]:
    """Where an installed copy of the problems, with their solvers, may be."""
    library = Path(os.__file__).resolve().parent
    return [library / "site-packages", *map(Path, site.getsitepackages())]


def without(paths: Iterable[Path], private: Iterable[Path]) -> list[Path]:
    """Paths that cover `paths` but none of `private`, and no installed Python package.

    Landlock can only grant whole trees, so a tree with something private in it is replaced by
    its other branches.
    """
    hidden = {path.resolve() for path in (*private, *_installed_packages())}
    above_hidden = {parent for path in hidden for parent in path.parents}

    def split(path: Path) -> Iterator[Path]:
        if path in above_hidden and path not in hidden:
            for child in path.iterdir():
                if not child.is_symlink():
                    yield from split(child)
        elif path not in hidden:
            yield path

    roots = {path.resolve() for path in paths if path.exists()}
    return [part for root in roots if hidden.isdisjoint(root.parents) for part in split(root)]

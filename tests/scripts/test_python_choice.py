"""Which Python `scripts/run` takes, on machines made of stand-ins."""

import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

# Runs the real python_rank.py as another version on another system would.
DISGUISE = """
import ctypes, importlib.util, runpy, shutil, sys, sysconfig, types
sysconfig.get_config_vars()
sys.version_info, sys.platform, sys.prefix = {version}, {system!r}, sys.base_prefix
ctypes.CDLL = lambda name: types.SimpleNamespace(syscall=lambda *_: {landlock})
importlib.util.find_spec = lambda name: {pip}
runpy.run_path(sys.argv[1], run_name="__main__")
"""


class Machine:
    """A checkout's scripts, and a PATH with no Python, uv or network until a test adds one."""

    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "bin"
        self.system, self.landlock = "linux", True
        for made in (self.bin, folder / "scripts", folder / "tmp"):
            made.mkdir()
        for name in ("run", "find-python.sh", "python_rank.py"):
            shutil.copy(ROOT / "scripts" / name, folder / "scripts")
        for program in ("sh", "dirname", "readlink", "mktemp", "mkdir", "cp", "rm"):
            (self.bin / program).symlink_to(shutil.which(program))

    def program(self, path, body):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"#!/bin/sh\n{body}\n")
        file.chmod(0o755)
        return shlex.quote(str(file))

    def python(self, path, minor, pip=True, on_pip="exit 1"):
        disguise = DISGUISE.format(
            version=(3, minor), system=self.system, landlock=1 if self.landlock else -1, pip=pip
        )
        ranking = shlex.join([sys.executable, "-S", "-c", disguise])
        return self.program(
            path,
            f'case $2 in\n*python_rank.py) exec {ranking} "$2" ;;\n'
            f"*bootstrap.py) echo {path} ;;\n-m) {on_pip} ;;\nesac",
        )

    def uv(self, path):
        """It finds a Python only after it has been told to install one."""
        python, installed = self.python("from uv/python", 14), shlex.quote(f"{self.folder}/got")
        return self.program(
            path,
            f"case $2 in\ninstall) echo Downloading; : >{installed} ;;\n"
            f"find) [ -e {installed} ] && echo {python} ;;\nesac",
        )

    def start(self, **env):
        env |= {"PATH": str(self.bin), "TMPDIR": str(self.folder / "tmp")}
        script = self.folder / "scripts" / "run"
        return subprocess.run([script], env=env, capture_output=True, text=True, timeout=120)

    def choice(self, **env):
        done = self.start(**env)
        assert done.returncode == 0, done.stderr
        assert not list((self.folder / "tmp").iterdir())
        return done.stdout.strip()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize(
    ("system", "landlock", "minors", "best"),
    [
        ("darwin", False, [11, 12], 12),
        ("darwin", False, [9, 12, 13], 13),
        ("linux", False, [11, 12], 12),
        ("linux", True, [13, 11], 11),
        ("linux", True, [11, 14, 15], 14),
        ("linux", True, [40, 12], 12),
        ("linux", True, [40], 40),
    ],
)
def test_the_best_python_present_is_taken(machine, system, landlock, minors, best):
    machine.system, machine.landlock = system, landlock
    paths = {minor: f"bin/python3.{minor}" for minor in minors} | {minors[0]: "bin/python3"}
    for minor, path in paths.items():
        machine.python(path, minor)
    machine.uv("bin/uv")
    assert machine.choice() == paths[best]


def test_a_python_with_pip_beats_a_newer_one_without(machine):
    machine.python("bin/python3", 14, pip=False)
    machine.python("bin/python3.12", 12)
    assert machine.choice() == "bin/python3.12"


@pytest.mark.parametrize(
    ("system", "best"), [("linux", ".venv/bin/python"), ("darwin", "bin/python3")]
)
def test_the_set_up_python_is_kept_if_it_can_judge(machine, system, best):
    machine.system = system
    machine.python(".venv/bin/python", 11)
    machine.python("bin/python3", 14)
    assert machine.choice() == best


def test_a_named_python_is_taken_or_refused_but_never_replaced(machine):
    machine.system = "darwin"
    machine.python("bin/python3", 14)
    machine.python("bin/mine", 11)
    machine.python("bin/old", 10)
    assert machine.choice(PYTHON="mine") == "bin/mine"
    refused = machine.start(PYTHON="old")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "PYTHON is old" in refused.stderr


def test_a_mac_with_only_3_11_gets_a_python_from_its_uv(machine):
    machine.system = "darwin"
    machine.python("bin/python3", 11)
    machine.uv("bin/uv")
    assert machine.choice() == "from uv/python"


def test_a_python_that_uv_can_find_does_when_it_cannot_download(machine):
    machine.program("bin/uv", f'[ "$2" = find ] && echo {machine.python("off the path", 14)}')
    assert machine.choice() == "off the path"


def test_a_stock_mac_gets_uv_through_its_old_pip(machine):
    machine.system = "darwin"
    install = 'until [ "$1" = --target ]; do shift; done; mkdir "$2/bin"; cp {} "$2/bin/uv"'
    machine.python("bin/python3", 9, on_pip=install.format(machine.uv("index/uv")))
    assert machine.choice() == "from uv/python"


@pytest.mark.parametrize(("minor", "downloader", "flag"), [(10, "wget", "-O"), (12, "curl", "-o")])
def test_a_stock_ubuntu_has_no_pip_and_gets_uv_from_its_installer(machine, minor, downloader, flag):
    machine.python("bin/python3", minor, pip=False)
    target = '"$UV_UNMANAGED_INSTALL"'
    installer = machine.program(
        "site/install.sh", f"mkdir {target}; cp {machine.uv('site/uv')} {target}"
    )
    machine.program(
        f"bin/{downloader}", f'until [ "$1" = {flag} ]; do shift; done; cp {installer} "$2"'
    )
    assert machine.choice() == "from uv/python"


def test_offline_it_says_what_to_install_and_makes_do_if_it_can(machine):
    refused = machine.start()
    assert refused.returncode == 2
    assert "install Python 3.14" in refused.stderr

    machine.system = "darwin"
    machine.python("bin/python3", 11)
    done = machine.start()
    assert done.stdout == "bin/python3\n"
    assert "install Python 3.14" in done.stderr


@pytest.mark.parametrize(("rank", "kept"), [(1, False), (3, True)])
def test_the_set_up_replaces_only_an_environment_that_cannot_judge(machine, rank, kept):
    for name in ("bootstrap.py", "editor_build.py"):
        shutil.copy(ROOT / "scripts" / name, machine.folder / "scripts")
    machine.program(".venv/bin/python", f"echo {rank}")
    (machine.folder / ".venv" / "old").touch()
    # The set-up runs `python -m ensurepip` in the checkout, where this hides the slow real one.
    (machine.folder / "ensurepip.py").touch()
    set_up = "import bootstrap as b; b.is_stale = lambda step: step == 'python'; b.set_up('run')"
    subprocess.run([sys.executable, "-c", set_up], cwd=machine.folder / "scripts", check=True)
    assert (machine.folder / ".venv" / "old").exists() == kept

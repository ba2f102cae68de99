"""Sets up .venv when needed, then runs Knight School or its tests in it.

    python scripts/bootstrap.py run|test [ARGS]

It runs before anything is installed, so it uses only the standard library. Each step records what
it was made from once it has finished: a step with a missing or different record is done again.
"""

import os
import shutil
import signal
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

import editor_build
import python_rank

ROOT = editor_build.ROOT
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECORDS = VENV / "setup-records"
UNFINISHED = "unfinished"
REQUIREMENTS = {
    "run": ["requirements.txt"],
    "scale": ["requirements.txt", "requirements-scale.txt"],
    "test": ["requirements.txt", "requirements-scale.txt", "requirements-dev.txt"],
}

NO_PIP = """\
This Python came without pip, which the set-up needs. On Debian or Ubuntu, run
    sudo apt install python3-venv
and try again. Without root, having uv on PATH is enough."""


class SetupError(Exception):
    """The message says what went wrong and what to do."""


def main(mode: str, arguments: list[str]) -> NoReturn:
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if mode == "run" and needs_scale(arguments):
        mode = "scale"
    try:
        steps = ("python", *REQUIREMENTS[mode], "project")
        if any(map(is_stale, steps)) or is_outdone():
            with only_setup():
                set_up(mode)
    except SetupError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        fail("\nThe set-up was interrupted. Run the same command to finish it.", 130)

    if mode == "test":
        # Paths are relative to where the user is; pytest's settings, to the checkout.
        arguments = [absolute_if_path(argument) for argument in arguments]
        os.chdir(ROOT)
    # -P: a learner's own judge.py or queue.py in the working directory is not to be imported.
    become([str(PYTHON), "-P", "-m", "pytest" if mode == "test" else "judge.cli", *arguments])


def needs_scale(arguments: list[str]) -> bool:
    """Whether the command will use PostgreSQL or a broker, which local use never installs."""
    given = [os.environ.get(f"KNIGHTSCHOOL_{name}_URL") for name in ("DATABASE", "BROKER")]
    options = {argument.partition("=")[0] for argument in arguments}
    return any(given) or bool(options & {"copy-database", "--database-url", "--broker-url"})


def set_up(mode: str) -> None:
    if is_outdone():
        say(f"The Python in {VENV} cannot judge here, so this one takes its place.")
        record("python", UNFINISHED)
    if is_stale("python"):
        if recorded("python") == UNFINISHED or not venv_works():
            create_venv()
        record("python", inputs("python"))
    for name in REQUIREMENTS[mode]:
        if is_stale(name):
            install(name, f"Installing the packages in {name}", "-r", name)
    if is_stale("project"):
        install("project", "Installing Knight School and its editor", "--no-deps", "-e", ".")


def inputs(step: str) -> str:
    if step == "python":
        return f"{PYTHON.resolve()} {PYTHON.exists()}"
    if step == "project":
        # An editable install holds the checkout's path, so moving the checkout outdates it.
        return f"{ROOT.as_uri()} {editor_build.digest([ROOT / 'pyproject.toml'])}"
    return editor_build.digest([ROOT / step])


def is_stale(step: str) -> bool:
    return recorded(step) != inputs(step) or (step == "project" and not editor_build.is_current())


def recorded(step: str) -> str | None:
    try:
        return os.fsdecode((RECORDS / step).read_bytes())
    except FileNotFoundError:
        return None


def record(step: str, text: str) -> None:
    RECORDS.mkdir(parents=True, exist_ok=True)
    (RECORDS / step).write_bytes(os.fsencode(text))


def venv_works() -> bool:
    """False too when the system's Python has since moved to another minor version."""
    check = (
        "import os, sys, sysconfig; sys.exit(sys.version_info < (3, 11) or "
        "sys.prefix == sys.base_prefix or not os.path.isdir(sysconfig.get_path('purelib')))"
    )
    return succeeds(PYTHON, "-c", check)


def is_outdone() -> bool:
    """Whether this Python can judge here and .venv's cannot, as with 3.11 on a Mac."""
    if Path(sys.prefix).resolve() == VENV.resolve() or not python_rank.can_judge():
        return False
    try:
        _, rank = run([str(PYTHON), "-E", python_rank.__file__])
    except OSError:
        return False
    return rank.strip() == str(python_rank.LAST_RESORT)


def create_venv() -> None:
    say(f"Setting up {VENV}. This needs the network, once.")
    builder = venv.EnvBuilder(clear=True, symlinks=os.name != "nt")
    builder.create(VENV)
    record("python", UNFINISHED)
    # Debian leaves ensurepip out of its python3 package; `installer` has other ways.
    succeeds(PYTHON, "-m", "ensurepip", "--default-pip")


def installer(afresh: bool) -> list[str]:
    """The command that installs into .venv. `afresh` distrusts what seems to be there."""
    pip_install = ["install", "--no-input", "--disable-pip-version-check"]
    pip_install += ["--ignore-installed"] * afresh
    if succeeds(PYTHON, "-m", "pip", "--version"):
        return [str(PYTHON), "-m", "pip", *pip_install]
    system_pip = [str(PYTHON.resolve()), "-m", "pip", "--python", str(PYTHON)]
    if succeeds(*system_pip, "--version"):
        return [*system_pip, *pip_install]
    if uv := shutil.which("uv"):
        options = ["--compile-bytecode"] + ["--reinstall"] * afresh
        return [uv, "pip", "install", "--python", str(PYTHON), *options]
    record("python", UNFINISHED)  # So that the next try looks for ensurepip again.
    raise SetupError(NO_PIP)


def install(step: str, title: str, *arguments: str) -> None:
    command = [*installer(afresh=recorded(step) == UNFINISHED), *arguments]
    say(f"{title} ...")
    wanted, before = inputs(step), recorded(step)
    record(step, UNFINISHED)
    code, output = run(command)
    if code != 0:
        if code > 0 and before != UNFINISHED:
            record(step, "failed")  # An installer that gave up by itself left nothing half-written.
        raise SetupError(
            f"{output}\n{title} failed, for the reason above. The set-up needs the network: "
            "check the connection, then run the same command again."
        )
    record(step, wanted)


def succeeds(*command: str | Path) -> bool:
    try:
        return run([str(part) for part in command])[0] == 0
    except OSError:
        return False


def run(command: list[str]) -> tuple[int, str]:
    """Return the exit code and the output. An interruption ends all that the command started."""
    # With these, pip would count packages that are outside .venv, or install outside it.
    outside = ("PYTHONPATH", "PYTHONHOME", "PIP_TARGET", "PIP_PREFIX")
    environment = {name: value for name, value in os.environ.items() if name not in outside}
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment | {"PIP_USER": "false"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,
        close_fds=False,  # It inherits the lock of `only_setup`.
    ) as process:
        try:
            output, _ = process.communicate()
        except BaseException:
            if sys.platform == "win32":
                process.kill()
            else:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            raise
    return process.returncode, output


@contextmanager
def only_setup() -> Iterator[None]:
    """Wait for any other set-up of this checkout, or for an installer that outlived one."""
    with open(__file__, "rb") as lock:
        if sys.platform != "win32":
            import fcntl

            os.set_inheritable(lock.fileno(), True)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another set-up to finish ...")
                fcntl.flock(lock, fcntl.LOCK_EX)
            except OSError:
                pass  # Some network file systems have no locks.
        yield


def absolute_if_path(argument: str) -> str:
    path, separator, test = argument.partition("::")
    # A bare word may be the value of an option, as in `-k web`.
    if ("/" in path or os.sep in path or "." in path) and os.path.exists(path):
        return os.path.abspath(path) + separator + test
    return argument


def become(command: list[str]) -> NoReturn:
    if sys.platform == "win32":  # Its exec returns to the prompt at once.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(text: str) -> None:
    # Standard output belongs to the command, as in `scripts/run judge --json`.
    print(text, file=sys.stderr, flush=True)


def fail(text: str, code: int = 2) -> NoReturn:
    say(text)
    sys.exit(code)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in REQUIREMENTS:
        fail("Usage: bootstrap.py run|test [ARGS]")
    main(sys.argv[1], sys.argv[2:])

"""Set everything up in .venv, and then do one job. Needs only Python 3.11 or newer.

python run.py                 serve the course
python run.py test            run the tests; test-slow runs the slow ones
python run.py test-quick      run the tests that need no browser and no server
python run.py setup           only install what the tests and the linters need
python run.py lint            run the linters and type checkers (needs npm)
python run.py refresh         run the notebooks, and store their outputs and lessons
python run.py messages        bring the translation catalogues up to date
python run.py protocol        write the JavaScript's types from Python's
python run.py problems        find the problems in real deals again
python run.py film            film a dig for the README
python run.py benchmark NAME  run benchmarks/NAME.py
python run.py COMMAND ...     any `cangkul` command, such as lab or publish
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {
    "film": "test",
    "test": "test",
    "test-quick": "test",
    "test-slow": "test",
    "lint": "test,lint",
    "setup": "test,lint",
    "benchmark": "test,benchmark",
}


def environment() -> dict[str, str]:
    """Containers often forbid bytecode files. Then each kernel would compile the whole project anew."""
    path = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    return os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": ""}


def call(*command: object, cwd: Path | None = ROOT) -> None:
    status = subprocess.call([str(part) for part in command], cwd=cwd, env=environment())
    if status:
        sys.exit(status)


def install(extras: str) -> None:
    """Install the project, unless this same pyproject.toml has been installed here before."""
    version = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()[:12]
    stamp = VENV / f"installed-{version}-{extras}"
    if any(VENV.glob(f"{stamp.name}*")):  # One with more extras will do.
        return
    print("Setting up. The first time, this takes a few minutes.", file=sys.stderr, flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    call(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extras}]" if extras else ".")
    stamp.touch()


def lint() -> None:
    npm = shutil.which("npm") or sys.exit("Linting the JavaScript needs Node.js and npm.")
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo")
    call(PYTHON, ".ci/protocol.py", "--check")
    call(npm, "install", "--silent", "--no-audit", "--no-fund", "--no-package-lock")
    call(npm, "run", "--silent", "lint")


def main(job: str = "serve", *rest: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Cangkul needs Python 3.11 or newer.")
    if job in ("-h", "--help"):
        sys.exit(__doc__)
    if job.startswith("-"):
        job, rest = "serve", (job, *rest)
    install("lab" if job == "publish" and "--lab" in rest else EXTRAS.get(job, ""))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the job too. Wait for it to tidy up.
    if job in ("test", "test-slow"):
        call(PYTHON, "-m", "tests.support.tools", *(["nginx"] if job == "test-slow" else []))
        # By whole files, since a notebook's cells must run in order.
        two_at_once = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]
        call(PYTHON, "-m", "pytest", *two_at_once, *(["-m", "slow"] if job == "test-slow" else []), *rest)
    elif job == "test-quick":
        left_out = ["--ignore", "tests/browser", "-o", "testpaths=tests", "-m", "not slow and not server"]
        no_nbval = ["-p", "no:nbval", "-o", "addopts=--import-mode=importlib"]  # It takes seconds to load.
        call(PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *left_out, *no_nbval, *rest)
    elif job == "setup":
        pass  # `install` has done it.
    elif job == "lint":
        lint()
    elif job in ("refresh", "messages", "protocol", "problems", "film"):
        call(PYTHON, f".ci/{job}.py", *rest)
    elif job == "benchmark" and rest:
        call(PYTHON, "-m", f"benchmarks.{rest[0]}", *rest[1:])
    else:
        # -P, so that a tutorial.py in the user's folder is not taken for ours.
        command = [str(PYTHON), "-P", "-m", "tutorial", job, *rest]
        if os.name != "nt":  # In place of this process, so that a signal to stop reaches the server itself.
            os.execve(PYTHON, command, environment())
        call(*command, cwd=None)


if __name__ == "__main__":
    main(*sys.argv[1:])

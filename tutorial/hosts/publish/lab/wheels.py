"""This module provides the Python packages that the lab loads: other people's, fetched once, and our own."""

import hashlib
import json
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import cangkul
from tutorial.course.outline import Course
from tutorial.hosts.errors import CommandError
from tutorial.hosts.publish import python
from tutorial.hosts.publish.runtime import ABI, PLATFORM, PYTHON, cache_folder
from tutorial.words.language import _, languages

# IPython, Jedi and what they need are as in the pinned Pyodide's own lock file. All are plain Python.
PINNED = """
    micropip==0.11.1 ipython==9.12.0 asttokens==3.0.1 decorator==5.2.1 executing==2.2.1 matplotlib-inline==0.2.1
    traitlets==5.14.3 prompt-toolkit==3.0.52 wcwidth==0.6.0 pure-eval==0.2.3 pygments==2.20.0 stack-data==0.6.3
    jedi==0.19.2 parso==0.8.6 tqdm==4.67.3 typing-extensions==4.15.0 ipython-pygments-lexers==1.1.1 comm==0.2.3
    psygnal==0.15.0
"""
# These are fetched in the versions that are installed, since their front ends are copied from this Python.
AS_INSTALLED = ("ipywidgets", "anywidget")
# These folders of `tutorial` are left out of our own wheel.
_LEFT_OUT = {
    "classroom",
    "cli",
    "serve",
    "teach",
    "publish",
    "folder",
    "notebooks",
    "locale",
    "__pycache__",
}


def _fetched_wheels() -> dict[str, bytes]:
    """Return other people's wheels by file name. pip downloads them into the cache the first time."""
    wanted = [*PINNED.split(), *(f"{name}=={metadata.version(name)}" for name in AS_INSTALLED)]
    folder = cache_folder() / f"wheels-{hashlib.sha256(' '.join(wanted).encode()).hexdigest()[:12]}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            flags = ["--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYTHON}"]
            command = [sys.executable, "-m", "pip", "download", *flags, "--dest", f"{scratch}/new", *wanted]
            process = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if process.returncode:
                advice = _("The lab's packages could not be fetched. Connect to the internet and try again.")
                raise CommandError("\n".join([advice, *process.stderr.splitlines()[-1:]]))
            Path(scratch, "new").replace(folder)
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*.whl"))}


def _our_wheel(course: Course) -> dict[str, bytes]:
    """Return a wheel of our own code and translations, by its file name."""
    name = f"cangkul-{cangkul.__version__}"
    files = python.code_files(course, _LEFT_OUT)
    for code in languages():
        files |= python.catalogue_files(code)
    files[f"{name}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: cangkul\nVersion: {cangkul.__version__}\n".encode()
    )
    return {f"{name}-py3-none-any.whl": python.zipped(files, compress=True)}


def packages(course: Course) -> tuple[list[str], dict[str, bytes]]:
    """Return the names of the lab's packages, and the files to put beside Pyodide.

    The files are the wheels, and a lock file that lists only those.
    """
    wheels, lock_entries = _fetched_wheels() | _our_wheel(course), {}
    for file, content in wheels.items():
        project, version = file.split("-")[:2]
        name = project.replace("_", "-").lower()
        lock_entries[name] = {
            "name": name, "version": version, "file_name": file, "sha256": hashlib.sha256(content).hexdigest(),
            "install_dir": "site", "package_type": "package", "imports": [], "depends": [],
        }  # fmt: skip
    info = {"abi_version": ABI, "arch": "wasm32", "platform": PLATFORM, "python": PYTHON}
    lock_file = json.dumps({"info": info, "packages": lock_entries}).encode()
    return list(lock_entries), wheels | {"pyodide-lock.json": lock_file}

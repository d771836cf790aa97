"""This module packs Pyodide and the project's own Python for the browser."""

import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

import natsort
import rcssmin
import rjsmin
import segno

import cangkul
from tutorial.course.in_use import PUBLISHED_FILE, as_json, our_course
from tutorial.course.outline import Course
from tutorial.export.small_file import BUILT_SHELL, shell
from tutorial.hosts.pages import PACKAGE
from tutorial.words.language import _, catalogue_path, compile_catalogue

from .runtime import ABI

# These folders of `tutorial` do not go to the browser: the layers above the activities, the front end, the
# notebooks and the catalogues' sources.
_LEFT_OUT = {
    "classroom",
    "hosts",
    "cli",
    "laboratory",
    "web",
    "notebooks",
    "locale",
    "__pycache__",
}
_FOR_TEACHERS = {"results", "export", "teaching"}  # Only the builder and the homework page load these.
TEACHERS_PART = "teachers.zip"
LIBRARY = "python_stdlib.zip"
# This file lists the standard modules that go to the browser. A test names any that the list lacks.
MODULES_IN_USE = Path(__file__).with_name("standard_modules.txt")
_NATSORT_FOLDER = Path(natsort.__file__).parent
_SEGNO_FILES = ("consts.py", "encoder.py")  # The rest of Segno would bring thirty more standard modules.


def browser_files(runtime: dict[str, bytes], course: Course) -> dict[str, bytes]:
    """Return the files from which a browser starts Python, by name: the runtime and our code.

    If Node.js is installed, it is run to compile the standard library and the course to bytecode, which
    starts sooner.
    """
    files = runtime | {"course.zip": course_zip(course), TEACHERS_PART: teachers_zip(course)}
    files[LIBRARY] = _trimmed_library(runtime[LIBRARY])
    node = shutil.which("node")
    if not node:
        return files
    helpers = {
        "bytecode.mjs": Path(__file__).with_name("bytecode.js").read_bytes(),
        "bytecode.py": Path(__file__).with_name("bytecode.py").read_bytes(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in (files | helpers).items():
            Path(scratch, name).write_bytes(content)
        try:
            subprocess.run(
                [node, "bytecode.mjs", ABI], cwd=scratch, check=True, capture_output=True, timeout=300
            )
        except (OSError, subprocess.SubprocessError):
            print(
                _(
                    "This Node.js could not prepare bytecode. The site works, but starts a little more slowly."
                ),
                file=sys.stderr,
            )
            return files
        return files | {
            name: Path(scratch, f"compiled-{name}").read_bytes() for name in (LIBRARY, "course.zip")
        }


def _trimmed_library(library: bytes) -> bytes:
    """Return the standard library's zip file, cut down to the modules that `MODULES_IN_USE` lists."""
    with zipfile.ZipFile(io.BytesIO(library)) as whole:
        return zipped({name: whole.read(name) for name in MODULES_IN_USE.read_text(encoding="utf-8").split()})


def course_zip(course: Course) -> bytes:
    """Return a zip file of the code that every page needs."""
    return zipped(code_files(course, _LEFT_OUT | _FOR_TEACHERS))


def teachers_zip(course: Course) -> bytes:
    """Return a zip file of the further code that the builder and the homework page need.

    It includes the HTML template from which a lesson is exported as one offline page.
    """
    shared = code_files(course, _LEFT_OUT | _FOR_TEACHERS)
    files = {name: content for name, content in code_files(course, _LEFT_OUT).items() if name not in shared}
    return zipped(files | {BUILT_SHELL.relative_to(PACKAGE.parent).as_posix(): shell().encode()})


def code_files(course: Course, left_out: set[str]) -> dict[str, bytes]:
    """Return our code, and what it needs of other packages, by path. The folders in `left_out` are skipped."""
    paths = [*Path(cangkul.__file__).parent.rglob("*.py")]
    paths += [path for path in PACKAGE.rglob("*.*") if not left_out & set(path.relative_to(PACKAGE).parts)]
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    if course != our_course():
        files[PUBLISHED_FILE.relative_to(PACKAGE.parent).as_posix()] = as_json(course).encode()
    if "results" not in left_out:
        files |= {
            f"natsort/{path.relative_to(_NATSORT_FOLDER).as_posix()}": path.read_bytes()
            for path in _NATSORT_FOLDER.rglob("*.py")
        }
    if "export" not in left_out:
        files |= {f"{each.__name__}.py": Path(each.__file__).read_bytes() for each in (rcssmin, rjsmin)}
    files["segno/__init__.py"] = b""
    return files | {
        f"segno/{name}": Path(segno.__file__).with_name(name).read_bytes() for name in _SEGNO_FILES
    }


def catalogue_zip(language: str) -> bytes:
    """Return a zip file of a language's compiled translations."""
    return zipped(catalogue_files(language))


def catalogue_files(language: str) -> dict[str, bytes]:
    """Return a language's compiled translations by their path. English has none."""
    path = catalogue_path(language).with_suffix(".mo").relative_to(PACKAGE.parent).as_posix()
    return {} if language == "en" else {path: compile_catalogue(language)}


def zipped(files: Mapping[str, bytes], compress: bool = False) -> bytes:
    """Return a zip file of the files. It holds no dates, so the same release always gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED if compress else None)
    return packed.getvalue()

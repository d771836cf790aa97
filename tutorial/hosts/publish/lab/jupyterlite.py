"""Building JupyterLite round some files, so that it asks no other host for anything."""

import json
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from jupyter_core.paths import jupyter_path

from tutorial.course.outline import Course
from tutorial.hosts.errors import CommandError
from tutorial.words.language import _

from .wheels import packages

EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
_FLAGS = (
    "--apps notebooks --apps tree --apps edit --no-sourcemaps --no-unused-shared-packages --ignore-sys-prefix"
)


def check_installed() -> None:
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise CommandError(
            _(
                "--lab needs more packages. In the project's folder, run: {command}",
                command='pip install ".[lab]"',
            )
        )


def _extension(name: str) -> str:
    folders = [
        Path(sys.prefix, "share", "jupyter", "labextensions"),
        *map(Path, jupyter_path("labextensions")),
    ]
    return str(next((folder / name for folder in folders if (folder / name).is_dir()), name))


def built(contents: dict[str, bytes], runtime: dict[str, bytes], course: Course) -> dict[str, bytes]:
    """By path. `runtime` is Pyodide as it comes, with its whole standard library."""
    names, wheels = packages(course)
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": names}}
    settings = {
        "litePluginSettings": {f"{EXTENSIONS[0]}:kernel": kernel},
        "appName": course.title or "Cangkul",
        "appUrl": "./tree",
    }
    config = {"LiteBuildConfig": {"federated_extensions": [*map(_extension, EXTENSIONS)]}}
    overrides = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1}}  # In seconds.
    given = {f"files/{name}": content for name, content in contents.items()}
    given |= {f"static/pyodide/{name}": content for name, content in (runtime | wheels).items()}
    given |= {
        "jupyter-lite.json": json.dumps(
            {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        ).encode(),
        "jupyter_lite_config.json": json.dumps(config).encode(),
        "overrides.json": json.dumps(overrides).encode(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in given.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        command = [sys.executable, "-P", "-X", "utf8", "-m", "jupyterlite_core", "build", *_FLAGS.split()]
        ran = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
        if ran.returncode:
            raise CommandError(f"JupyterLite: {(ran.stdout + ran.stderr).decode(errors='replace')[-2000:]}")
        output = Path(scratch, "_output")
        return {
            path.relative_to(output).as_posix(): path.read_bytes()
            for path in output.rglob("*")
            if path.is_file()
        }

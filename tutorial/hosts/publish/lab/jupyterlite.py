"""This module builds a JupyterLite site that holds the given files, and asks no other server for anything."""

import json
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from jupyter_core.paths import jupyter_path

from tutorial.course.outline import Course
from tutorial.export import bundle
from tutorial.hosts.errors import CommandError
from tutorial.hosts.lab_files import run_again_advice
from tutorial.words.language import _, languages, use_language

from .wheels import packages

EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
AUTOSAVE_SECONDS = 1
# On a slow machine two saves can overlap, and JupyterLab would then take its own for someone else's change.
OWN_SAVE_MARGIN_MS = 10_000
# This is what ipywidgets shows in place of a widget that it has not drawn.
WIDGET_PLACEHOLDERS = ("Loading widget...", "Error displaying widget: model not found")
_APPS = ("notebooks", "tree", "edit")
_BUILD_FLAGS = [
    *(f"--apps={app}" for app in _APPS),
    "--no-sourcemaps",
    "--no-unused-shared-packages",
    "--ignore-sys-prefix",
]


def check_installed() -> None:
    """Raise `CommandError` unless the packages that build JupyterLite are installed."""
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise CommandError(
            _(
                "--lab needs more packages. In the project's folder, run: {command}",
                command='pip install ".[lab]"',
            )
        )


def _extension_folder(name: str) -> str:
    """Return the folder of an installed JupyterLab extension, or only its name if none is found."""
    folders = [
        Path(sys.prefix, "share", "jupyter", "labextensions"),
        *map(Path, jupyter_path("labextensions")),
    ]
    return str(next((folder / name for folder in folders if (folder / name).is_dir()), name))


def built(contents: dict[str, bytes], runtime: dict[str, bytes], course: Course) -> dict[str, bytes]:
    """Run JupyterLite's build, and return the files that it makes, by path.

    `contents` are the files that a pupil sees. `runtime` is Pyodide as it comes, with its whole standard
    library.
    """
    package_names, wheels = packages(course)
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": package_names}}
    settings = {
        "litePluginSettings": {f"{EXTENSIONS[0]}:kernel": kernel},
        "appName": course.title or "Cangkul",
        "appUrl": "./tree",
    }
    config = {"LiteBuildConfig": {"federated_extensions": [*map(_extension_folder, EXTENSIONS)]}}
    saving = {"autosaveInterval": AUTOSAVE_SECONDS, "lastModifiedCheckMargin": OWN_SAVE_MARGIN_MS}
    overrides = {"@jupyterlab/docmanager-extension:plugin": saving}
    inputs = {f"files/{name}": content for name, content in contents.items()}
    inputs |= {f"static/pyodide/{name}": content for name, content in (runtime | wheels).items()}
    inputs |= {
        "jupyter-lite.json": json.dumps(
            {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        ).encode(),
        "jupyter_lite_config.json": json.dumps(config).encode(),
        "overrides.json": json.dumps(overrides).encode(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in inputs.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        command = [
            sys.executable,
            "-P",
            "-X",
            "utf8",
            "-m",
            "jupyterlite_core",
            "build",
            *_BUILD_FLAGS,
        ]
        process = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
        if process.returncode:
            raise CommandError(
                f"JupyterLite: {(process.stdout + process.stderr).decode(errors='replace')[-2000:]}"
            )
        output = Path(scratch, "_output")
        files = {
            path.relative_to(output).as_posix(): path.read_bytes()
            for path in output.rglob("*")
            if path.is_file()
        }
    return files | _with_our_scripts(files)


def _with_our_scripts(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return our own scripts for the lab, and each app's page with a line that loads them first."""
    advice = {"": run_again_advice()}
    for code in languages():
        with use_language(code):
            advice[code] = run_again_advice()
    script = [
        bundle.source("hosts/lab-workers.js"),
        f"const DEAD_WIDGET = {json.dumps({'placeholders': WIDGET_PLACEHOLDERS, 'advice': advice})};",
        bundle.source("hosts/lab-dead-widgets.js"),
    ]
    head = b'<head><script src="../cangkul.js"></script>'
    pages = [f"{app}/index.html" for app in _APPS]
    return {page: files[page].replace(b"<head>", head, 1) for page in pages} | {
        "cangkul.js": "\n".join(script).encode()
    }

"""What the course is measured against: Voilà as installed, serving one button."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat

from tests.support.servers import Server, free_port, started

BUTTON = """import ipywidgets
button = ipywidgets.Button(description="press")
button.on_click(lambda button: setattr(button, "description", "pressed"))
button"""


@contextmanager
def bare_voila() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        path = Path(scratch, "bare.ipynb")
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BUTTON)], metadata=kernel), path
        )
        with started(
            [sys.executable, "-m", "voila", path, "--no-browser", f"--port={free_port()}"]
        ) as server:
            yield server

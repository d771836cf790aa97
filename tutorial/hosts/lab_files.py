"""This module is how `cangkul lab` reads a notebook from the disk.

A saved widget only names an object in the kernel that made it. Once that kernel has ended, JupyterLab would
show "model not found" in its place.
"""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat import NotebookNode
from nbformat.v4 import new_output

from tutorial.words.language import _

from .widget import WIDGET_MIME


def run_again_advice() -> str:
    """Return what a reader is told in place of a widget whose kernel has ended."""
    return _("This is only a saved copy. To use it, run the cells again, from the first.")


def without_dead_widgets(notebook: NotebookNode) -> None:
    """Replace each widget in place with its stored picture or words, under a line that says to run its cell."""
    if "widgets" in notebook.metadata:  # JupyterLab can draw these widgets from their saved state.
        return
    for cell in notebook.cells:
        widgets = [output for output in cell.get("outputs", []) if WIDGET_MIME in output.get("data", {})]
        for output in widgets:
            del output.data[WIDGET_MIME]
        if widgets:
            cell.outputs.insert(0, new_output("display_data", {"text/plain": run_again_advice()}))


class LabFiles(AsyncLargeFileManager):
    """Jupyter's usual files, except that a notebook with no kernel opens without its dead widgets."""

    async def get(self, path: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        model: dict[str, Any] = await super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        server: Any = self.parent
        is_a_notebook = model["type"] == "notebook" and model["content"]
        if is_a_notebook and not await server.session_manager.session_exists(model["path"]):
            without_dead_widgets(model["content"])
        return model

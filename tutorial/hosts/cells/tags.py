"""This module reads a cell's tags, which say how a web page treats it.

Our own tags are single words, and the rest are Jupyter Book's.
"""

from copy import deepcopy

from nbformat import NotebookNode

PYTHON = "python"  # The cell is for JupyterLab and GitHub alone, so the web leaves it out.
SHOWN = "shown"  # The web shows its code and its stored results, and does not run it.
PICTURE = "picture"  # The web shows its stored picture beside the text above it, and does not run it.
DRAFT = "draft"  # The web runs it, and leaves out its result: a step that a later cell puts in a lesson.
FOLDED = "folded"  # Prose that holds answers: the web shows only its heading, until that is pressed.
NEWCOMERS = "newcomers"  # The web leaves it out for a learner who was last on another page.
SLIDERS = "sliders"  # Ordinary ipywidgets, which need a kernel: a published site leaves it out.
SKIPPED = "skip-execution"  # The web shows its stored results, and does not run it.
MAY_FAIL = "raises-exception"  # An error in the cell is meant, and does not stop the notebook.


def tags_of(cell: NotebookNode) -> set[str]:
    """Return a cell's tags, with hyphens for underscores: Jupyter Book also takes remove_cell for remove-cell."""
    return {str(tag).replace("_", "-") for tag in cell.metadata.get("tags") or []}


def has_tag(cell: NotebookNode, *tags: str) -> bool:
    """Return whether a cell has any of the tags."""
    return not tags_of(cell).isdisjoint(tags)


def is_run(cell: NotebookNode) -> bool:
    """Return whether every host runs this cell. A removed cell is run too, since it often holds the set-up."""
    return cell.cell_type == "code" and not has_tag(cell, PYTHON, PICTURE, SHOWN, SLIDERS, SKIPPED)


def source_is_removed(cell: NotebookNode) -> bool:
    return has_tag(cell, "remove-cell", "remove-input")


def source_is_hidden(cell: NotebookNode) -> bool:
    return has_tag(cell, "hide-cell", "hide-input")


def outputs_are_hidden(cell: NotebookNode) -> bool:
    return has_tag(cell, "hide-cell", "hide-output")


def _kept_outputs(cell: NotebookNode) -> list[NotebookNode]:
    if has_tag(cell, "remove-cell", "remove-output"):
        return []
    return [output for output in cell.get("outputs", []) if not has_tag(cell, f"remove-{output.get('name')}")]


def shown_outputs(cell: NotebookNode) -> list[NotebookNode]:
    """Return the outputs of a cell that its tags let a web page show."""
    return [] if has_tag(cell, DRAFT, PYTHON) else _kept_outputs(cell)


def without_what_is_removed(notebook: NotebookNode) -> NotebookNode:
    """Return a copy of a notebook that may be passed on, without what its author has tagged as removed."""
    copy = deepcopy(notebook)
    copy.cells = [cell for cell in copy.cells if not source_is_removed(cell) or _kept_outputs(cell)]
    for cell in copy.cells:
        if cell.cell_type == "code":
            cell.outputs = _kept_outputs(cell)
            cell.source = "" if source_is_removed(cell) else cell.source
    if copy != notebook:
        copy.metadata.pop("widgets", None)  # The widgets' state may hold what a removed output showed.
    return copy

"""What a cell's tags ask of the web. Ours are single words, and the rest are Jupyter Book's."""

from copy import deepcopy

from nbformat import NotebookNode

PYTHON = "python"  # For JupyterLab and GitHub alone: the web leaves it out.
SHOWN = "shown"  # The web shows its code and its stored results, and does not run it.
PICTURE = "picture"  # The web shows its stored picture beside the text above it, and does not run it.
DRAFT = "draft"  # The web runs it, and leaves out its result: a step that a later cell puts in a lesson.
FOLDED = "folded"  # Prose that holds answers: the web shows only its heading, until that is pressed.
NEWCOMERS = "newcomers"  # The web leaves it out for a learner who was last on another page.
SLIDERS = "sliders"  # Ordinary ipywidgets, which need a kernel: a published site leaves it out.
SKIPPED = "skip-execution"
MAY_FAIL = "raises-exception"


def tags_of(cell: NotebookNode) -> set[str]:
    """Jupyter Book also takes remove_cell for remove-cell."""
    return {str(tag).replace("_", "-") for tag in cell.metadata.get("tags") or []}


def has_tag(cell: NotebookNode, *tags: str) -> bool:
    return not tags_of(cell).isdisjoint(tags)


def is_run(cell: NotebookNode) -> bool:
    """On every stage. A removed cell is run too, since it often holds the set-up."""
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
    return [] if has_tag(cell, DRAFT, PYTHON) else _kept_outputs(cell)


def without_what_is_removed(notebook: NotebookNode) -> NotebookNode:
    """A copy that may be passed on."""
    copy = deepcopy(notebook)
    copy.cells = [cell for cell in copy.cells if not source_is_removed(cell) or _kept_outputs(cell)]
    for cell in copy.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.source = _kept_outputs(cell), "" if source_is_removed(cell) else cell.source
    if copy != notebook:
        copy.metadata.pop("widgets", None)  # It may hold what a removed output showed.
    return copy

"""Run the notebooks. Write what they teach to one file, and store their outputs, with no widget state."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from tutorial.course.in_use import OUR_FILE, as_json
from tutorial.hosts.folder.gathering import gather
from tutorial.hosts.pages import course_folder, read_notebook
from tutorial.hosts.serve.known_pages import OUR_TABLES, our_tables_json
from tutorial.hosts.widget import WIDGET_MIME


def refresh(path: Path) -> None:
    notebook = read_notebook(path)
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, store_widget_state=False, record_timing=False, resources=resources).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_MIME, None)
            # A misspelt magic raises nothing: IPython only writes to stderr.
            if output.get("name") == "stderr":
                raise SystemExit(f"{path.name}: a cell wrote to stderr: {output.text}")
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    sources, course = gather()
    OUR_FILE.write_text(as_json(course), encoding="utf-8", newline="\n")
    OUR_TABLES.write_text(our_tables_json(sources), encoding="utf-8", newline="\n")
    for notebook_path in [*map(Path, sys.argv[1:])] or sorted(course_folder().glob("*.ipynb")):
        refresh(notebook_path)
        print("refreshed", notebook_path.name)

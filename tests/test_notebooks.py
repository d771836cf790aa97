"""nbval runs the notebooks. These tests close the gaps that it leaves."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from cangkul import Game
from cangkul.strategy import solve
from tests.support.activities import PAGES
from tutorial.hosts import pages

NOTEBOOKS = sorted(pages.course_folder().glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def complaints(notebook):
    """nbval accepts an error that was stored too, and a misspelt magic only writes to stderr."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output for output in outputs if output.output_type == "error" or output.get("name") == "stderr"]


@each_notebook
def test_outputs_are_stored_without_errors_or_widget_state(path):
    notebook = pages.read_notebook(path)
    assert not complaints(notebook)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
    assert "application/vnd.jupyter.widget" not in path.read_text(encoding="utf-8")


@each_notebook
def test_links_lead_to_lessons(path):
    prose = " ".join(cell.source for cell in pages.read_notebook(path).cells if cell.cell_type == "markdown")
    links = set(re.findall(r"\]\(([\w-]+\.ipynb)\)", prose))
    assert links <= {other.name for other in NOTEBOOKS}
    assert links


@pytest.mark.parametrize("source", ["1 / 0", "%tmie 1"])
@pytest.mark.server
@pytest.mark.slow
def test_a_broken_cell_fails_the_check_whether_or_not_its_error_was_stored(tmp_path, source):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source, execution_count=1)])
    nbformat.write(notebook, tmp_path / "broken.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-c",
        Path(__file__).parents[1] / "pyproject.toml",
        "-p",
        "no:cacheprovider",
    ]
    checked = subprocess.run(
        [*command, tmp_path / "broken.ipynb"], capture_output=True, text=True, check=False
    )
    assert "1 failed" in checked.stdout
    assert complaints(NotebookClient(notebook, allow_errors=True).execute())


@pytest.mark.parametrize("page", [page for page in PAGES if page.lessons], ids=lambda page: page.notebook)
def test_a_stored_lesson_shows_every_step_with_its_words(page):
    cells = pages.read_notebook(pages.course_folder() / f"{page.notebook}.ipynb").cells
    (lesson,) = page.lessons
    (data,) = [cell.outputs[0].data for cell in cells if cell.cell_type == "code" and "title=" in cell.source]
    drawn = " ".join(ElementTree.fromstring(data["image/svg+xml"]).itertext()).replace("- ", "-")
    assert all(step.text in data["text/plain"] and step.text in drawn for step in lesson.steps)


def test_the_game_in_forty_lines_has_forty_and_agrees_with_the_engine():
    cells = pages.read_notebook(pages.course_folder() / "25-forty-lines.ipynb").cells
    game = "\n".join(cell.source for cell in cells if cell.source.startswith(("import random", "def ")))
    assert len([line for line in game.splitlines() if line]) == 40
    results = [cell.outputs[0].data["text/plain"] for cell in cells if "range(1000)" in cell.source]
    assert int(results[0]) == 1000 and int(results[1]) < 100


@each_notebook
def test_the_reader_meets_the_title_and_a_picture_before_any_long_set_up(path):
    title, *cells = pages.read_notebook(path).cells
    assert title.source.startswith("# ")
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert len(code[0].source.splitlines()) <= 12
    for cell in (cell for cell in code if len(cell.source.splitlines()) > 40):
        assert cell.metadata.jupyter.source_hidden and "image/svg+xml" in code[0].outputs[0].data


def test_the_notebooks_solver_agrees_with_solve_and_its_surprise_is_as_told():
    cells = {
        cell.id: cell for cell in pages.read_notebook(pages.course_folder() / "32-sure-to-win.ipynb").cells
    }
    questions, agreed, sure = map(int, re.findall(r"\d+", cells["check"].outputs[0].text))
    assert 100 < questions == agreed and 0 < sure < questions
    puzzle = Game({"Sari": "QS JH QH AH", "Budi": "8H 6D", "Dewi": "2S 3S 7S 8S 10S AS KC"})
    assert cells["puzzle"].outputs[-1].data["text/plain"] == repr(puzzle) and solve(puzzle, 4) == ["JH"]

"""A teacher's notebooks."""

import inspect
import runpy

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

MARKUP = "<img src=x onerror=alert(1)> {x}"
OPENING = """
from cangkul import Game, Rules
from tutorial import *

trick = Game({"Ani": "KC QC 4C", "Budi": "9C 2S"}, lead="Budi", moves=["9C"])
"""
LESSON = f"""
lesson(
    show("Budi has led a club. {MARKUP}", trick),
    drill("win", trick, "Win this trick.", notes={{"4C": "Too low: the 9 beats it."}}),
    drill("play", trick, "Win it as cheaply as you can.", right=["QC"]),
    question("How many cards do we deal?", right="Five", wrong={{"Seven": "{MARKUP}"}}),
    title="How we play",
)
"""


def write_notebook(path, prose, *code):
    """Each cell of code is its text, or a pair of that and a tag."""
    cells = [new_markdown_cell(prose), new_code_cell(OPENING)]
    for each in code:
        source, *tags = [each] if isinstance(each, str) else each
        cells.append(new_code_cell(source, metadata={"tags": tags}))
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=cells), path)
    return path.parent


def write_course(folder):
    draft = ('drill("mark", Game({"A": "2C 3H", "B": "9C 2S"}, lead="B", moves="9C"))', "draft")
    write_notebook(folder / "2 our town.ipynb", "# Our town\n\nTwo drills and a question.", draft, LESSON)
    return write_notebook(folder / "10-alone.ipynb", "# One drill", 'drill("win", trick, "All by itself.")')


def tagged(cell, *tags):
    cell.metadata.tags = list(tags)
    return cell


def pupils_function(folder, source):
    """Return the last function that this source defines. It is run from a file, so that its lines can be quoted."""
    path = folder / f"cell{len(list(folder.iterdir()))}.py"
    path.write_text(source, encoding="utf-8")
    return [value for value in runpy.run_path(str(path)).values() if inspect.isfunction(value)][-1]

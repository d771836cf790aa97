"""A notebook, drawn as a page, with the remarks that its author would get."""

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.support.notebooks import tagged
from tutorial.hosts.folder.remarks import remarks
from tutorial.hosts.folder.sources import from_file, page_files
from tutorial.hosts.publish.render import render


def showing(kind, content, *tags, **more):
    """A cell of code, as it is once it has been run."""
    output = new_output("display_data", {"text/plain": "<Thing object>", kind: content}, **more)
    return tagged(new_code_cell("code", outputs=[output]), *tags)


class Shown:
    def __init__(self, folder, cells, file="a.ipynb"):
        cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        (folder / file).parent.mkdir(exist_ok=True)
        nbformat.write(new_notebook(cells=cells), folder / file)
        self.source, self.files = from_file(folder, file), []
        self.source.pages = page_files(folder)
        references = self.source.references(lambda name: f"page:{name}", self.refer)
        self.html = render(self.source, references, {}, lambda _table: "").html
        self.soup = BeautifulSoup(self.html, "html.parser")
        self.said = list(remarks([self.source], for_a_site=True))

    def refer(self, name, _path):
        self.files.append(name)
        return f"file:{name}"

    def all(self, selector, attribute=None):
        return [tag.get(attribute) if attribute else tag.get_text() for tag in self.soup.select(selector)]

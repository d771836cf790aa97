"""A cell's output as HTML that needs no kernel and no script."""

from html import escape
from urllib.parse import quote

import mistune
from nbformat import NotebookNode

from tutorial.words.language import _

from .widget import DESCRIPTION

markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


def output_html(output: NotebookNode) -> str:
    """Its picture, its markup or its text. Warnings are for the author, and are left out."""
    if output.get("name") == "stderr" or cannot_be_published(output):
        return ""
    text = output.get("text") or output.get("data", {}).get("text/plain")
    return _rich(output) or (f'<pre class="ck-result" lang="en">{escape(text)}</pre>' if text else "")


def cannot_be_published(output: NotebookNode) -> bool:
    """Whether it is more than text, and nothing that a page can show: a widget, say, or a script."""
    kinds = set(output.get("data", {})) - {"text/plain"}
    return bool(kinds) and DESCRIPTION not in kinds and not _rich(output)


def _rich(output: NotebookNode) -> str:
    data, alt = output.get("data", {}), escape(_("A picture of the result"))
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if kind in data:
            return f'<img alt="{alt}" src="data:{kind};base64,{escape(data[kind].strip())}">'
    if "image/svg+xml" in data:
        return f'<img alt="{alt}" src="data:image/svg+xml,{quote(data["image/svg+xml"])}">'
    html = data.get("text/html") or str(markdown(data.get("text/markdown", "")))
    return "" if "<script" in html.lower() else html

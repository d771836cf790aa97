"""A cell's output as HTML that needs no kernel and no script."""

import json
import re
from html import escape
from urllib.parse import quote

from nbconvert.filters import strip_ansi
from nbformat import NotebookNode

from tutorial.hosts.widget import DESCRIPTION
from tutorial.words.language import _

from .markup import cleaned, parsed_html, parsed_markdown
from .references import References

_MARKUP = ("text/html", "text/markdown", "text/latex")
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")


def _best_kind(output: NotebookNode) -> str | None:
    """In JupyterLab's order."""
    data = output.get("data", {})
    kinds = [kind for kind in (*_MARKUP, *_PICTURES, "application/json") if kind in data]
    return next((kind for kind in kinds if kind not in _MARKUP or "<script" not in data[kind].lower()), None)


def cannot_be_published(output: NotebookNode) -> bool:
    """Whether it is more than text, and nothing that a page can show: a widget, say, or a script."""
    kinds = set(output.get("data", {})) - {"text/plain"}
    return bool(kinds) and DESCRIPTION not in kinds and not _best_kind(output)


def output_html(output: NotebookNode, references: References) -> str:
    """Warnings are for the author, and a traceback holds her code. So both are left out."""
    if output.get("name") == "stderr" or cannot_be_published(output):
        return ""
    if output.output_type == "error":
        return _as_text(": ".join(filter(None, [output.ename, output.evalue])))
    data, kind = output.get("data", {}), _best_kind(output)
    if kind in _PICTURES:
        return _picture(output, kind)
    if kind in _MARKUP:
        return cleaned((parsed_html if kind == "text/html" else parsed_markdown)(data[kind]), references)
    if kind:
        return _as_text(json.dumps(data[kind], ensure_ascii=False, indent=1))
    return _as_text(output.get("text") or data.get("text/plain", ""))


def _as_text(text: str) -> str:
    """Without its colours, and without what a carriage return has written over."""
    plain = re.sub(r"(?m)^.*\r(?=[^\n])", "", strip_ansi(text))  # type: ignore[no-untyped-call]
    return f'<pre class="ck-result" lang="en">{escape(plain)}</pre>' if plain else ""


def _picture(output: NotebookNode, kind: str) -> str:
    content, given = output.data[kind], output.get("metadata", {}).get(kind, {})
    address = (
        f"data:{kind},{quote(content)}"
        if kind == "image/svg+xml"
        else f"data:{kind};base64,{content.strip()}"
    )
    attributes = {"alt": _("A picture of the result"), "src": address}
    attributes |= {name: str(given[name]) for name in ("alt", "width", "height") if name in given}
    return "<img " + " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items()) + ">"

"""This module turns a cell's output into HTML that needs no kernel and no script."""

import json
import re
from html import escape
from urllib.parse import quote

from nbconvert.filters import strip_ansi
from nbformat import NotebookNode

from tutorial.hosts.widget import DESCRIPTION_MIME
from tutorial.words.language import _

from .markup import cleaned, parsed_html, parsed_markdown
from .references import References

_MARKUP_TYPES = ("text/html", "text/markdown", "text/latex")
_PICTURE_TYPES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")


def _best_mime_type(output: NotebookNode) -> str | None:
    """Return the MIME type in which to show an output, or None if only its plain text can be shown.

    The types are tried in JupyterLab's order. Markup that holds a script is passed over.
    """
    data = output.get("data", {})
    kinds = [kind for kind in (*_MARKUP_TYPES, *_PICTURE_TYPES, "application/json") if kind in data]
    return next(
        (kind for kind in kinds if kind not in _MARKUP_TYPES or "<script" not in data[kind].lower()), None
    )


def cannot_be_published(output: NotebookNode) -> bool:
    """Return whether an output is more than text, yet needs a kernel or a script, as a widget does.

    One of our own tables can always be published.
    """
    kinds = set(output.get("data", {})) - {"text/plain"}
    return bool(kinds) and DESCRIPTION_MIME not in kinds and not _best_mime_type(output)


def output_html(output: NotebookNode, references: References) -> str:
    """Return the HTML of one output, or "" if a page does not show it.

    Warnings are left out, since they are for the author. An error is shown without its traceback, which
    holds her code.
    """
    if output.get("name") == "stderr" or cannot_be_published(output):
        return ""
    if output.output_type == "error":
        return _as_text(": ".join(filter(None, [output.ename, output.evalue])))
    data, kind = output.get("data", {}), _best_mime_type(output)
    if kind in _PICTURE_TYPES:
        return _picture(output, kind)
    if kind == "text/latex":  # In Markdown, the brackets round a formula need a second backslash.
        return cleaned(parsed_markdown(re.sub(r"(?<!\\)\\[][()]", r"\\\g<0>", data[kind])), references)
    if kind in _MARKUP_TYPES:
        return cleaned((parsed_html if kind == "text/html" else parsed_markdown)(data[kind]), references)
    if kind:
        return _as_text(json.dumps(data[kind], ensure_ascii=False, indent=1))
    return _as_text(output.get("text") or data.get("text/plain", ""))


def _as_text(text: str) -> str:
    """Return printed text as HTML, without its colours or what a carriage return has written over."""
    plain = re.sub(r"(?m)^.*\r(?=[^\n])", "", strip_ansi(text))  # type: ignore[no-untyped-call]
    return f'<pre class="ck-result" lang="en">{escape(plain)}</pre>' if plain else ""


def _picture(output: NotebookNode, kind: str) -> str:
    content, metadata = output.data[kind], output.get("metadata", {}).get(kind, {})
    address = (
        f"data:{kind},{quote(content)}"
        if kind == "image/svg+xml"
        else f"data:{kind};base64,{content.strip()}"
    )
    attributes = {"alt": _("A picture of the result"), "src": address}
    attributes |= {name: str(metadata[name]) for name in ("alt", "width", "height") if name in metadata}
    return "<img " + " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items()) + ">"

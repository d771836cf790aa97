"""Where each address in a notebook leads on the web: to a page, to a file of the course's folder, or nowhere."""

import posixpath
import unicodedata
from base64 import b64encode
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from mimetypes import guess_type
from pathlib import Path, PurePosixPath
from typing import TypeAlias
from urllib.parse import quote, unquote, urlsplit

from tutorial.lessons.file import ENDING
from tutorial.words.language import _

PAGE_ENDINGS = (".ipynb", ENDING)
_LEFT_BY_BROWSERS = "!$&'()*+,;=@"  # As encodeURI leaves them, since the single file finds its pages by that.

Attachments: TypeAlias = Mapping[str, Mapping[str, str]]  # By name, and by type, in base64.
# Gives the address of a file, from its path within the course's folder and its path on the disk.
FileAddress: TypeAlias = Callable[[str, Path], str]


def page_name(file: str) -> str:
    """That of week2/digging.ipynb is week2-digging."""
    return (file.removesuffix(ENDING) if file.endswith(ENDING) else posixpath.splitext(file)[0]).replace(
        "/", "-"
    )


def data_address(name: str, path: Path) -> str:
    return f"data:{guess_type(name)[0] or 'application/octet-stream'};base64,{b64encode(path.read_bytes()).decode()}"


def _matching(name: str, names: Collection[str]) -> str | None:
    """On Windows or a Mac, a name is found whatever its case, and however its accents are stored."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    alike = [name] if name in names else [each for each in names if plain(each) == plain(name)]
    return alike[0] if len(alike) == 1 else None


@dataclass
class References:
    """Those of one notebook, on one stage."""

    root: Path  # The course's folder. Nothing outside it is reached.
    notebook: str  # Its path in there.
    pages: Collection[str]
    link: Callable[[str], str] = str  # The address of a page's name, which may end in #something.
    file: FileAddress = lambda name, _path: name
    remarks: list[str] = field(default_factory=list)  # For the author, on all that has been met so far.
    found: dict[str, Path] = field(
        default_factory=dict
    )  # Each file that has been met, by its path in the folder.

    def address(self, written: str, is_fetched: bool, attachments: Attachments) -> str | None:
        """What to put in its place, if anything. What `is_fetched` is part of the page, and the rest are links."""
        try:
            parts = urlsplit(written.strip())
            path, host = unquote(parts.path).replace("\\", "/"), parts.hostname
        except ValueError:
            return self._missing(written)
        if parts.scheme == "attachment":
            return self._attached(unquote(written.strip().partition(":")[2]), attachments)
        if parts.scheme == "file" or len(parts.scheme) == 1:  # Such as C:\Users.
            return self._outside(written)
        if host and is_fetched:
            self.remarks.append(
                _("The page will fetch this from another host: {address}", address=written[:200])
            )
        if parts.scheme or host or not path:
            return written
        file = posixpath.normpath(posixpath.join(posixpath.dirname(self.notebook), path))
        if file.startswith("/") or file.split("/")[0] == "..":
            return self._outside(written)
        return self._within(file, f"#{parts.fragment}" if parts.fragment else "", is_fetched)

    def _within(self, file: str, fragment: str, is_fetched: bool) -> str | None:
        is_a_page = file.lower().endswith(PAGE_ENDINGS)  # Never passed on as a file, since it holds answers.
        found = None if is_a_page else self._on_disk(file)
        if not found:
            page = _matching(page_name(file), self.pages) if is_a_page or file.endswith(".html") else None
            return self.link(quote(page, safe=_LEFT_BY_BROWSERS) + fragment) if page else self._missing(file)
        if not found.is_relative_to(self.root.resolve()):
            return self._outside(file)
        name = found.relative_to(self.root.resolve()).as_posix()
        if name.lower().endswith(PAGE_ENDINGS):  # By way of a link on the disk.
            return self._within(name, fragment, is_fetched)
        self.found[name] = found
        is_a_picture = is_fetched and (guess_type(name)[0] or "").startswith("image/")
        return (data_address if is_a_picture else self.file)(name, found) + fragment

    def _on_disk(self, file: str) -> Path | None:
        path = self.root
        try:
            for part in PurePosixPath(file).parts:
                if not (name := _matching(part, [each.name for each in path.iterdir()])):
                    return None
                path /= name
            return path.resolve() if path.is_file() else None
        except OSError:
            return None

    def _attached(self, name: str, attachments: Attachments) -> str | None:
        by_name = {unquote(each): kinds for each, kinds in attachments.items()}
        for kind, data in by_name.get(name, {}).items():
            return f"data:{kind};base64,{''.join(data.split())}"
        return self._missing(f"attachment:{name}")

    def _left_out(self, remark: str) -> str | None:
        self.remarks.append(remark)
        return None

    def _missing(self, file: str) -> str | None:
        return self._left_out(_("It links to {file}, which is not in this course.", file=file[:200]))

    def _outside(self, address: str) -> str | None:
        return self._left_out(
            _(
                "{file} is outside the course's folder, and is left out. Put a copy inside.",
                file=unquote(address)[:200],
            )
        )

"""This module decides where each address in a notebook leads: to a page, to a file of the course, or nowhere."""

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
# The characters that JavaScript's `encodeURI` does not escape. The single file finds its pages with that.
_UNESCAPED_CHARACTERS = "!$&'()*+,;=@"

# A cell's attached files in base64, by name and then by MIME type.
Attachments: TypeAlias = Mapping[str, Mapping[str, str]]
# A function that gives the address of a file, from its path within the course's folder and its path on the disk.
FileAddress: TypeAlias = Callable[[str, Path], str]


def page_name(file: str) -> str:
    """Return the name of a file's page. For week2/digging.ipynb it is week2-digging."""
    stem = file.removesuffix(ENDING) if file.endswith(ENDING) else posixpath.splitext(file)[0]
    return stem.replace("/", "-")


def data_address(name: str, path: Path) -> str:
    """Return a data: address that holds the whole file."""
    return f"data:{guess_type(name)[0] or 'application/octet-stream'};base64,{b64encode(path.read_bytes()).decode()}"


def _matching(name: str, names: Collection[str]) -> str | None:
    """Return the one of `names` that `name` means, or None if there is not exactly one.

    Case, and the way in which accents are stored, are ignored, as they are on Windows or a Mac.
    """

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    alike = [name] if name in names else [other for other in names if plain(other) == plain(name)]
    return alike[0] if len(alike) == 1 else None


@dataclass
class References:
    """Rewrites one notebook's addresses for one host, and collects the files that they name and any remarks."""

    root: Path  # The course's folder. Nothing outside it is reached.
    notebook: str  # The notebook's path within that folder.
    pages: Collection[str]  # The names of the pages that it may link to.
    link: Callable[[str], str] = str  # Gives a page's address from its name, which may end in a #fragment.
    file: FileAddress = lambda name, _path: name
    remarks: list[str] = field(default_factory=list)  # What the author should hear of the addresses so far.
    # Each file that has been referred to so far, by its path within the folder.
    files_used: dict[str, Path] = field(default_factory=dict)

    def address(self, written: str, is_fetched: bool, attachments: Attachments) -> str | None:
        """Return the address to use in place of the `written` one, or None if it is to be left out.

        `is_fetched` is true of a part of the page, such as a picture, and false of a link.
        """
        try:
            parts = urlsplit(written.strip())
            path, host = unquote(parts.path).replace("\\", "/"), parts.hostname
        except ValueError:
            return self._missing(written)
        if parts.scheme == "attachment":
            return self._attached(unquote(written.strip().partition(":")[2]), attachments)
        if parts.scheme == "file" or len(parts.scheme) == 1:  # One letter is a drive, as in C:\Users.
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
        """Return the address of a page or a file, given its path within the course's folder."""
        # A page's source is never passed on as a file, since it holds answers.
        is_a_page = file.lower().endswith(PAGE_ENDINGS)
        path = None if is_a_page else self._on_disk(file)
        if not path:
            page = _matching(page_name(file), self.pages) if is_a_page or file.endswith(".html") else None
            return (
                self.link(quote(page, safe=_UNESCAPED_CHARACTERS) + fragment) if page else self._missing(file)
            )
        if not path.is_relative_to(self.root.resolve()):
            return self._outside(file)
        name = path.relative_to(self.root.resolve()).as_posix()
        if name.lower().endswith(PAGE_ENDINGS):  # A symbolic link has led to a page's source.
            return self._within(name, fragment, is_fetched)
        self.files_used[name] = path
        is_a_picture = is_fetched and (guess_type(name)[0] or "").startswith("image/")
        file_address = data_address if is_a_picture else self.file
        return file_address(name, path) + fragment

    def _on_disk(self, file: str) -> Path | None:
        """Return the resolved path of a file of the folder, whatever its case, or None if there is none."""
        path = self.root
        try:
            for part in PurePosixPath(file).parts:
                if not (name := _matching(part, [entry.name for entry in path.iterdir()])):
                    return None
                path /= name
            return path.resolve() if path.is_file() else None
        except OSError:
            return None

    def _attached(self, name: str, attachments: Attachments) -> str | None:
        by_name = {unquote(quoted): kinds for quoted, kinds in attachments.items()}
        for kind, data in by_name.get(name, {}).items():
            return f"data:{kind};base64,{''.join(data.split())}"
        return self._missing(f"attachment:{name}")

    def _left_out(self, remark: str) -> str | None:
        """Note a remark for the author, and return None, which drops the address."""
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

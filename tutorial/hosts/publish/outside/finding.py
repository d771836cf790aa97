"""This module says where each page of a site is, for search engines and for a phone's home screen."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from tutorial.course.in_use import START, course
from tutorial.hosts import pages
from tutorial.words.language import _, direction, language

from .pictures import GREEN, ICON_SIZES


class PageAddresses(NamedTuple):
    """What a page's head tells search engines and chat apps."""

    preview: str  # The address of the page's picture.
    canonical: str  # The page's public address, or "" if the site's address is not known.
    alternates: dict[str, str]  # Its public address in each language. This too may be empty.
    colour: str = GREEN


class Addresses:
    """Works out the addresses within a site, whose own public address may not be known.

    The first language is at the top of the site, and each other language is in a folder of its own.
    """

    def __init__(self, site: str | None, languages: Sequence[str]) -> None:
        self.site, self.languages = f"{site.rstrip('/')}/" if site else "", languages

    def folder(self, code: str) -> str:
        """Return the folder of a language's pages, with its slash, or "" for the first language."""
        return "" if code == self.languages[0] else f"{code}/"

    def root(self, code: str) -> str:
        """Return the relative path from a page in this language to the top of the site."""
        return "../" if self.folder(code) else ""

    def public_folder(self, code: str) -> str:
        """Return the public address of a language's folder, or "" if the site's address is not known."""
        return self.site + self.folder(code) if self.site else ""

    def of(self, name: str, code: str) -> PageAddresses:
        """Return the addresses that go in the head of the page `name`, in the language `code`."""
        preview = f"{self.site or self.root(code)}previews/{quote(name)}.png"
        if not self.site:
            return PageAddresses(preview, "", {})
        file = "" if name == START else f"{quote(name)}.html"
        alternates = {other: self.public_folder(other) + file for other in self.languages}
        return PageAddresses(preview, alternates[code], alternates | {"x-default": self.site + file})

    def sitemap(self, names: Iterable[str]) -> bytes:
        entries = [self.of(name, code) for name in names for code in self.languages]
        return pages.templates.get_template("sitemap.xml.j2").render(pages=entries).encode()


def manifest(root: str) -> bytes:
    """Return the web app manifest in the language in use. `root` is the path from it to the top of the site."""
    icons = [
        {
            "src": f"{root}icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    fields = {
        "name": pages.full_title(""),
        "short_name": course().title or _("Cangkul"),
        "lang": language(),
        "dir": direction(),
        "start_url": "./",
        "scope": root or "./",
        "display": "standalone",
        "theme_color": GREEN,
        "background_color": GREEN,
        "icons": icons,
    }
    return json.dumps(fields, ensure_ascii=False, indent=1).encode()

"""Where each page of a site is, for search engines and for a phone's home screen."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from tutorial.course.in_use import START, course
from tutorial.hosts import pages
from tutorial.words.language import _, direction, language

from .pictures import GREEN, ICON_SIZES


class Found(NamedTuple):
    preview: str
    canonical: str  # Empty, as `alternates` is, where the site's address is not known.
    alternates: dict[str, str]
    colour: str = GREEN


class Addresses:
    """The first language is at the top of a site, and each other in a folder of its own."""

    def __init__(self, site: str | None, languages: Sequence[str]) -> None:
        self.site, self.languages = f"{site.rstrip('/')}/" if site else "", languages

    def folder(self, code: str) -> str:
        return "" if code == self.languages[0] else f"{code}/"

    def root(self, code: str) -> str:
        """The way to the top, from a page."""
        return "../" if self.folder(code) else ""

    def public_folder(self, code: str) -> str:
        return self.site + self.folder(code) if self.site else ""

    def of(self, name: str, code: str) -> Found:
        preview = f"{self.site or self.root(code)}previews/{quote(name)}.png"
        if not self.site:
            return Found(preview, "", {})
        file = "" if name == START else f"{quote(name)}.html"
        alternates = {other: self.public_folder(other) + file for other in self.languages}
        return Found(preview, alternates[code], alternates | {"x-default": self.site + file})

    def sitemap(self, names: Iterable[str]) -> bytes:
        found = [self.of(name, code) for name in names for code in self.languages]
        return pages.templates.get_template("sitemap.xml.j2").render(pages=found).encode()


def manifest(root: str) -> bytes:
    icons = [
        {
            "src": f"{root}icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    described = {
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
    return json.dumps(described, ensure_ascii=False, indent=1).encode()

"""The files of the site, and the single file, in memory."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from tutorial.activities.session import answer, build
from tutorial.course.content import PAGES_WITHOUT_JAVASCRIPT
from tutorial.course.in_use import START, course_languages, use_course
from tutorial.export import bundle
from tutorial.hosts import pages
from tutorial.hosts.cells.references import FileAddress, data_address
from tutorial.hosts.first_view import address_of, still
from tutorial.hosts.folder.gathering import Gathered
from tutorial.hosts.folder.sources import Source
from tutorial.screen.protocol import Embed, Published, Site
from tutorial.teaching import kinds
from tutorial.words.language import _, language, use_language

from . import python
from .lab.contents import path_in_the_lab
from .notices import licences
from .outside.embeds import embeds_of, snippets
from .outside.finding import Addresses, manifest
from .outside.pictures import icons, previews
from .render import cached, render
from .runtime import ABI

SINGLE_FILE = "cangkul.html"
MISSING_PAGE, HEADERS_FILE = "404.html", "_headers"  # For the host. The site's owner may have her own.
MARK = b'<meta name="generator" content="cangkul publish">'


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)  # 9 is far slower, and hardly smaller.


def _embed(content: bytes) -> str:
    return b64encode(content).decode()


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def missing_page(address: str | None) -> bytes:
    """Without one, some hosts answer every unknown path with the start page, whose own links then fail."""
    home = f"{(address or '').rstrip('/')}/"
    title, words = _("There is no such page"), _("The course map has all the lessons.")
    context = pages.page_context(title, words, lambda _name: home, str, [language()]) | {"rules": ""}
    script = "" if address else bundle.script("hosts/missing.js")
    html = pages.templates.get_template("missing.html.j2").render(
        page=context | {"is_plain": True}, script=script
    )
    return html.encode()


def _headers(address: str | None) -> bytes:
    """For Cloudflare Pages and Netlify. An embed in a sandboxed frame needs this to fetch Python."""
    folder = urlsplit(address or "").path.rstrip("/")
    return f"{folder}/assets/*\n  Access-Control-Allow-Origin: *\n".encode()


def _ways_to_the_lab(source: Source, root: str) -> dict[str, str]:
    path = quote(path_in_the_lab(source))
    return {
        "run": f"{root}lab/notebooks/index.html?path={path}",
        "run_label": _("Run this notebook"),
        "original": f"{root}lab/original-{language()}.html?path={path}",
        "original_label": _("Get the original back"),
    }


def _original_page(addresses: Addresses) -> bytes:
    words = _(
        "Close the notebook in any other tab first. Your own copy is kept, with a number after its name: see File, Open."
    )
    context = pages.page_context(
        _("Get the original back"),
        words,
        lambda name: f"../{addresses.folder(language())}{name}.html",
        str,
        [language()],
    )
    template = pages.templates.get_template("original.html.j2")
    return template.render(
        page=context | {"is_plain": True}, script=bundle.script("hosts/original.js")
    ).encode()


class Publication:
    """The course, ready to be written in either form."""

    def __init__(self, gathered: Gathered, runtime: dict[str, bytes]) -> None:
        self.sources, self.course = gathered
        with use_course(self.course):
            self.languages = course_languages()
        # A teacher's own notebooks hold her answers, and are not for her pupils.
        self.downloads = (
            {} if self.course.title else {f"{source.name}.ipynb": source.download for source in self.sources}
        )
        # We gzip these ourselves, since many hosts send wasm and zip files as they are.
        self.parts = {name: _gzip(content) for name, content in python.parts(runtime, self.course).items()}
        self.catalogues = {code: _gzip(python.catalogue(code)) for code in self.languages}
        self.script = bundle.script("hosts/site-host.js").replace("</", "<\\/")  # Safe inside a page.
        runs = {"abi": ABI, "module": answer.__module__, "function": answer.__name__}
        runs |= {"teachersPart": python.TEACHERS_PART, "teachersModule": kinds.__name__}
        self.worker = f"const PYTHON = {json.dumps(runs)};\n{bundle.script('hosts/worker.js')}"
        self.style = bundle.page_style()
        self.embeds = embeds_of(self.sources)
        self._tables: dict[str, dict[str, Published]] = {code: {} for code in self.languages}
        self._referred: dict[
            str, Path
        ] = {}  # The author's files that a page refers to, by their place on a site.

    def _context(
        self,
        source: Source,
        link: Callable[[str], str],
        file: FileAddress,
        in_language: Callable[[str], str],
        under: Callable[[int], str] = lambda _table: "",
    ) -> dict[str, Any]:
        page = render(source, source.references(link, file), self._tables[language()], under)
        context = pages.page_context(page.title, page.description, link, in_language, has_learners=True)
        words = {
            "download": _("Download this notebook") if self.downloads else "",
            "single": _("Download the whole course as one file"),
            "licences": _("Licences"),
            "licence": _(
                "Cangkul's code, lessons and art are by its authors, and free to use under the MIT licence."
            ),
        }
        return context | words | {"name": source.name, "html": page.html, "tables": page.tables}

    def site(self, address: str | None, has_a_lab: bool = False) -> dict[str, bytes]:
        """By path. The lab's own files come from elsewhere."""
        addresses = Addresses(address, self.languages)
        assets = {"app.js": self.script.encode(), "style.css": self.style.encode()}
        assets["embed.css"] = bundle.page_style(is_an_embed=True).encode()
        assets["embed.js"] = bundle.classic_script("hosts/embed-host.js", bundle.source_for_embeds).encode()
        assets |= {f"{name}.bin": part for name, part in self.parts.items()}
        assets |= {f"{code}.bin": part for code, part in self.catalogues.items()}
        # Named by content, so that a cached file is never stale and an unchanged one is never fetched again.
        names = {name: f"assets/{_digest(content)}-{name}" for name, content in assets.items()}
        files = {names[name]: content for name, content in assets.items()}
        unsaved = {f"notebooks/{name}": content for name, content in self.downloads.items()} | icons()
        for_teachers = names[f"{python.TEACHERS_PART}.bin"]
        unsaved[for_teachers] = files.pop(for_teachers)
        with use_course(self.course):
            unsaved |= {f"previews/{name}.png": png for name, png in previews(self.sources).items()}
            with use_language(self.languages[0]):
                unsaved[MISSING_PAGE] = missing_page(address)
            for code in self.languages:
                with use_language(code):
                    files |= self._site_pages(names, addresses, has_a_lab)
                    unsaved |= {f"lab/original-{code}.html": _original_page(addresses)} if has_a_lab else {}
                    unsaved |= self._embed_pages(names, addresses)
        unsaved |= {name: path.read_bytes() for name, path in self._referred.items()}
        if address:
            unsaved["sitemap.xml"] = addresses.sitemap(source.name for source in self.sources)
        files["licences.txt"] = licences().encode()
        # Every language is saved for offline use: each adds little beside Python itself.
        release = {"version": _digest(*files.values()), "files": [*map(quote, files)]}
        files["sw.js"] = (
            f"const RELEASE = {json.dumps(release)};\n{bundle.source('hosts/offline.js')}".encode()
        )
        return (
            files
            | unsaved
            | {SINGLE_FILE: self.single_file(), ".nojekyll": b"", HEADERS_FILE: _headers(address)}
        )

    def _site(self, names: dict[str, str], root: str, for_teachers: bool = False) -> Site:
        parts = {
            name: root + names[f"{name}.bin"]
            for name in self.parts
            if for_teachers or name != python.TEACHERS_PART
        }
        parts["words.zip"] = root + names[f"{language()}.bin"]
        size = sum(len(self.parts.get(name) or self.catalogues[language()]) for name in parts)
        return Site(
            lang=language(), start=START, parts=parts, size=size, worker=self.worker, offline=f"{root}sw.js"
        )

    def _site_pages(self, names: dict[str, str], addresses: Addresses, has_a_lab: bool) -> dict[str, bytes]:
        code = language()
        root, folder = addresses.root(code), addresses.folder(code)

        def file_address(name: str, path: Path) -> str:
            self._referred[f"files/{name}"] = path
            return f"{root}files/{quote(name)}"

        def page(source: Source) -> bytes:
            def under(table: int) -> str:
                own = [each for each in self.embeds if (each.page, each.table) == (source.name, table)]
                return snippets(own, addresses.public_folder(code))

            context = self._context(
                source,
                lambda name: address_of(name, f".html?lang={code}"),
                file_address,
                lambda other: f"{root}{addresses.folder(other)}{source.name}.html?lang={other}",
                under,
            )
            # What can be told in words needs no Python, so a second trip to the host would be most of its wait.
            at_once = any(build(table["description"]).inner.told_in_words() for table in context["tables"])
            for_teachers = any(
                table["description"]["kind"] in kinds.TEACHERS_KINDS for table in context["tables"]
            )
            return pages.templates.get_template("site.html.j2").render(
                inline={"style": self.style, "script": self.script} if at_once else None,
                page=context | {"is_plain": not context["tables"]}, found=addresses.of(source.name, code),
                root=root, names=names, site=self._site(names, root, for_teachers), single=SINGLE_FILE,
                lab=_ways_to_the_lab(source, root) if has_a_lab else None,
            ).encode()  # fmt: skip

        files = {f"{folder}{source.name}.html": page(source) for source in self.sources}
        return files | {
            f"{folder}index.html": files[f"{folder}{START}.html"],
            f"{folder}manifest.webmanifest": manifest(root),
        }

    def _embed_pages(self, names: dict[str, str], addresses: Addresses) -> dict[str, bytes]:
        code, files = language(), {}
        root = f"../{addresses.root(code)}"

        def link(name: str) -> str:
            return "../" + address_of(name, f".html?lang={code}")

        for alone in self.embeds:
            others = {
                other: f"{root}{addresses.folder(other)}embed/{quote(alone.name)}.html"
                for other in self.languages
            }
            embed = Embed(
                site=self._site(names, root),
                table=cached(alone.description, self._tables[code]),
                languages=others,
            )
            context = pages.page_context(alone.title, "", link, str) | {
                "home": link(alone.page),
                "map": "",
                "languages": [],
            }
            html = pages.templates.get_template("embed.html.j2").render(
                page=context, embed=embed, still=still(alone.description, link), root=root, names=names
            )
            files[f"{addresses.folder(code)}embed/{alone.name}.html"] = html.encode()
        return files

    def single_file(self) -> bytes:
        """Every part as gzip and base64. On file:// the path cannot change, so lessons are found by hash."""
        embedded = dict(self.parts)
        first: dict[str, dict[str, Any]] = {}
        for code in self.languages:
            with use_language(code), use_course(self.course):
                contexts = {
                    source.name: self._context(
                        source,
                        lambda name: "#/" + name.replace("#", "/"),
                        data_address,
                        lambda other: f"?lang={other}",
                    )
                    for source in self.sources
                }
            first = first or contexts
            shown = {
                name: {"title": context["full_title"], "dir": context["dir"], "tables": context["tables"]}
                | {"body": pages.templates.get_template("single-body.html.j2").render(page=context)}
                for name, context in contexts.items()
            }
            embedded[f"pages-{code}"] = _gzip(json.dumps(shown).encode())
            embedded[f"words-{code}"] = self.catalogues[code]
        downloads = {name: content.decode() for name, content in self.downloads.items()}
        embedded["downloads"] = _gzip(json.dumps(downloads | {"licences.txt": licences()}).encode())
        site = Site(
            lang=self.languages[0], start=START, parts={name: name for name in self.parts}, worker=self.worker
        )
        readable = (
            [page.notebook for page in self.course.pages] if self.course.title else PAGES_WITHOUT_JAVASCRIPT
        )
        html = pages.templates.get_template("single.html.j2").render(
            page=first[START], site=site, style=self.style, script=self.script,
            embedded={name: _embed(content) for name, content in embedded.items()},
            readable=[context["html"] for name, context in first.items() if name in readable],
        )  # fmt: skip
        return html.encode()

"""This module builds the files of a site, and the single file, in memory."""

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
from tutorial.export import bundle, frontend
from tutorial.hosts import pages
from tutorial.hosts.cells.references import FileAddress, data_address
from tutorial.hosts.first_view import address_of, still
from tutorial.hosts.folder.gathering import Gathered
from tutorial.hosts.folder.sources import Source
from tutorial.screen.protocol import Embed, Published, Site
from tutorial.teaching import kinds
from tutorial.words.language import _, direction, language, use_language

from . import python
from .lab.contents import path_in_the_lab
from .notices import licences
from .outside.embeds import embeds_of, snippets
from .outside.finding import Addresses, manifest
from .outside.pictures import icons, previews
from .render import cached, render
from .runtime import ABI

SINGLE_FILE = "cangkul.html"
# The web host reads these two files. The site's owner may have her own, which are then left alone.
MISSING_PAGE, HEADERS_FILE = "404.html", "_headers"
# This tag shows that we wrote a page, so that it may be overwritten.
GENERATOR_TAG = b'<meta name="generator" content="cangkul publish">'


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)  # 9 is far slower, and hardly smaller.


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def missing_page(address: str | None) -> bytes:
    """Return the site's 404 page. `address` is the site's public address, if that is known.

    Without such a page, some web hosts answer every unknown path with the start page, whose own links then
    fail.
    """
    home = f"{(address or '').rstrip('/')}/"
    title, words = _("There is no such page"), _("The course map has all the lessons.")
    context = pages.page_context(title, words, lambda _name: home, str, [language()]) | {"rules": ""}
    script = "" if address else bundle.script("hosts/missing.js")
    html = pages.templates.get_template("missing.html.j2").render(
        page=context | {"is_plain": True}, script=script
    )
    return html.encode()


def _headers(address: str | None) -> bytes:
    """Return the file of HTTP headers that Cloudflare Pages and Netlify read.

    An embed in a sandboxed frame needs these headers to fetch Python.
    """
    folder = urlsplit(address or "").path.rstrip("/")
    return f"{folder}/assets/*\n  Access-Control-Allow-Origin: *\n".encode()


def _lab_links(source: Source, root: str) -> dict[str, str]:
    """Return the addresses and labels of a page's two links to the lab."""
    path = quote(path_in_the_lab(source))
    return {
        "run": f"{root}lab/notebooks/index.html?path={path}",
        "run_label": _("Run this notebook"),
        "original": f"{root}lab/original-{language()}.html?path={path}",
        "original_label": _("Get the original back"),
    }


def _original_page(addresses: Addresses) -> bytes:
    """Return the page that gives a pupil back the original of a notebook that she has changed in the lab."""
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
    """A course that is ready to be built as a site or as the single file. Making one packs its Python."""

    def __init__(self, gathered: Gathered, runtime: dict[str, bytes]) -> None:
        self.sources, self.course = gathered
        with use_course(self.course):
            self.languages = course_languages()
        # A teacher's own notebooks hold her answers, and are not for her pupils.
        self.downloads = (
            {} if self.course.title else {f"{source.name}.ipynb": source.download for source in self.sources}
        )
        # We gzip these ourselves, since many hosts send wasm and zip files as they are.
        self.parts = {
            name: _gzip(content) for name, content in python.browser_files(runtime, self.course).items()
        }
        self.catalogues = {code: _gzip(python.catalogue_zip(code)) for code in self.languages}
        # The escape lets the script stand inside a page, where "</script>" would end it.
        self.script = bundle.script("hosts/site-host.js").replace("</", "<\\/")
        worker_settings = {"abi": ABI, "module": answer.__module__, "function": answer.__name__}
        worker_settings |= {"teachersPart": python.TEACHERS_PART, "teachersModule": kinds.__name__}
        self.worker = f"const PYTHON = {json.dumps(worker_settings)};\n{bundle.script('hosts/worker.js')}"
        self.style = bundle.page_style()
        self.embeds = embeds_of(self.sources)
        # For each language, the cache of the tables that have been worked out.
        self._tables: dict[str, dict[str, Published]] = {code: {} for code in self.languages}
        # The author's files that a page refers to, by their paths on the site.
        self._referred: dict[str, Path] = {}

    def _context(
        self,
        source: Source,
        link: Callable[[str], str],
        file: FileAddress,
        in_language: Callable[[str], str],
        under: Callable[[int], str] = lambda _table: "",
    ) -> dict[str, Any]:
        """Render one page in the language in use, and return its template's variables.

        `link`, `file` and `in_language` give the addresses of a page, of a file and of this page in another
        language. `under` gives the HTML that stands under a table, from the table's index.
        """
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
        """Return the content of each file of the site, by its path.

        `address` is the site's public address, if that is known. With `has_a_lab`, the pages link to the
        lab, whose own files come from `lab_files`.
        """
        addresses = Addresses(address, self.languages)
        assets = {"app.js": self.script.encode(), "style.css": self.style.encode()}
        assets["embed.css"] = bundle.page_style(is_an_embed=True).encode()
        assets["embed.js"] = bundle.classic_script("hosts/embed-host.js", bundle.source_for_embeds).encode()
        assets |= {f"{name}.bin": part for name, part in self.parts.items()}
        assets |= {f"{code}.bin": part for code, part in self.catalogues.items()}
        # An asset's path holds a hash of its content. So a cached file is never stale, and an unchanged one
        # is never fetched again.
        asset_paths = {name: f"assets/{_digest(content)}-{name}" for name, content in assets.items()}
        # The service worker saves `files` for offline use, and leaves out those that are `online_only`.
        files = {asset_paths[name]: content for name, content in assets.items()}
        online_only = {f"notebooks/{name}": content for name, content in self.downloads.items()} | icons()
        with use_course(self.course):
            online_only |= {f"previews/{name}.png": png for name, png in previews(self.sources).items()}
            with use_language(self.languages[0]):
                online_only[MISSING_PAGE] = missing_page(address)
            for code in self.languages:
                with use_language(code):
                    files |= self._site_pages(asset_paths, addresses, has_a_lab)
                    if has_a_lab:
                        online_only[f"lab/original-{code}.html"] = _original_page(addresses)
                    online_only |= self._embed_pages(asset_paths, addresses)
        online_only |= {name: path.read_bytes() for name, path in self._referred.items()}
        if address:
            online_only["sitemap.xml"] = addresses.sitemap(source.name for source in self.sources)
        files["licences.txt"] = licences().encode()
        # Every language is saved for offline use: each adds little beside Python itself.
        release = {"version": _digest(*files.values()), "files": [*map(quote, files)]}
        files["sw.js"] = (
            f"const RELEASE = {json.dumps(release)};\n{bundle.source('hosts/offline.js')}".encode()
        )
        return (
            files
            | online_only
            | {SINGLE_FILE: self.single_file(), ".nojekyll": b"", HEADERS_FILE: _headers(address)}
        )

    def _site_data(self, asset_paths: dict[str, str], root: str, for_teachers: bool = False) -> Site:
        """Return what a page's script needs in order to start Python, in the language in use."""
        parts = {
            name: root + asset_paths[f"{name}.bin"]
            for name in self.parts
            if for_teachers or name != python.TEACHERS_PART
        }
        parts["words.zip"] = root + asset_paths[f"{language()}.bin"]
        size = sum(len(self.parts.get(name) or self.catalogues[language()]) for name in parts)
        return Site(
            lang=language(), start=START, parts=parts, size=size, worker=self.worker, offline=f"{root}sw.js"
        )

    def _site_pages(
        self, asset_paths: dict[str, str], addresses: Addresses, has_a_lab: bool
    ) -> dict[str, bytes]:
        """Return the pages and the manifest in the language in use, by their paths."""
        code = language()
        root, folder = addresses.root(code), addresses.folder(code)

        def file_address(name: str, path: Path) -> str:
            self._referred[f"files/{name}"] = path
            return f"{root}files/{quote(name)}"

        def page(source: Source) -> bytes:
            def under(table: int) -> str:
                table_embeds = [
                    embed for embed in self.embeds if (embed.page, embed.table) == (source.name, table)
                ]
                return snippets(table_embeds, addresses.public_folder(code))

            context = self._context(
                source,
                lambda name: address_of(name, f".html?lang={code}"),
                file_address,
                lambda other: f"{root}{addresses.folder(other)}{source.name}.html?lang={other}",
                under,
            )
            # A table that can be told in words needs no Python, so fetching the script and the style would be
            # most of its wait. Its page has them inline.
            is_inline = any(build(table["description"]).inner.told_in_words() for table in context["tables"])
            for_teachers = any(
                table["description"]["kind"] in kinds.TEACHERS_KINDS for table in context["tables"]
            )
            return pages.templates.get_template("site.html.j2").render(
                inline={"style": self.style, "script": self.script} if is_inline else None,
                page=context | {"is_plain": not context["tables"]}, found=addresses.of(source.name, code),
                root=root, names=asset_paths, site=self._site_data(asset_paths, root, for_teachers),
                single=SINGLE_FILE, lab=_lab_links(source, root) if has_a_lab else None,
            ).encode()  # fmt: skip

        files = {f"{folder}{source.name}.html": page(source) for source in self.sources}
        return files | {
            f"{folder}index.html": files[f"{folder}{START}.html"],
            f"{folder}manifest.webmanifest": manifest(root),
        }

    def _embed_pages(self, asset_paths: dict[str, str], addresses: Addresses) -> dict[str, bytes]:
        """Return the page of each embed in the language in use, by its path."""
        code, files = language(), {}
        root = f"../{addresses.root(code)}"

        def link(name: str) -> str:
            return "../" + address_of(name, f".html?lang={code}")

        for table in self.embeds:
            address_by_language = {
                other: f"{root}{addresses.folder(other)}embed/{quote(table.name)}.html"
                for other in self.languages
            }
            embed = Embed(
                site=self._site_data(asset_paths, root),
                table=cached(table.description, self._tables[code]),
                languages=address_by_language,
                art=bundle.spanish_art() if table.may_show_spanish_cards else {},
            )
            context = pages.page_context(table.title, "", link, str) | {
                "home": link(table.page),
                "map": "",
                "languages": [],
            }
            html = pages.templates.get_template("embed.html.j2").render(
                page=context, embed=embed, still=still(table.description, link), root=root, names=asset_paths
            )
            files[f"{addresses.folder(code)}embed/{table.name}.html"] = html.encode()
        return files

    def single_file(self) -> bytes:
        """Return the whole course as one HTML page, which holds every part gzipped and in base64.

        On file:// the path cannot change, so the address's #fragment says which lesson to show.
        """
        embedded = dict(self.parts)
        first_language_contexts: dict[str, dict[str, Any]] = {}
        no_script = []  # Without a script nobody can choose a language, so this is said in each.
        for code in self.languages:
            with use_language(code), use_course(self.course):
                no_script.append((code, direction(), frontend.no_script()))
                contexts = {
                    source.name: self._context(
                        source,
                        lambda name: "#/" + name.replace("#", "/"),
                        data_address,
                        lambda other: f"?lang={other}",
                    )
                    for source in self.sources
                }
            first_language_contexts = first_language_contexts or contexts
            page_data = {
                name: {"title": context["full_title"], "dir": context["dir"], "tables": context["tables"]}
                | {"body": pages.templates.get_template("single-body.html.j2").render(page=context)}
                for name, context in contexts.items()
            }
            embedded[f"pages-{code}"] = _gzip(json.dumps(page_data).encode())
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
            page=first_language_contexts[START], site=site, style=self.style, script=self.script, no_script=no_script,
            embedded={name: _base64(content) for name, content in embedded.items()},
            readable=[context["html"] for name, context in first_language_contexts.items() if name in readable],
        )  # fmt: skip
        return html.encode()

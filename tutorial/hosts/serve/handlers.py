"""This module has the server's request handlers: for a lesson, its kernel, its files and the start page."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextvars import ContextVar
from functools import partial
from http.client import responses
from itertools import takewhile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutorial.course.in_use import START, course_languages
from tutorial.export import bundle
from tutorial.hosts import pages
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.page import heading, web_cells
from tutorial.hosts.cells.references import References
from tutorial.hosts.errors import CommandError
from tutorial.hosts.first_view import address_of
from tutorial.hosts.folder.sources import Source
from tutorial.words.language import _, best_language, use_language

from .assets import asset
from .known_pages import whole_page
from .pool import NoSeatError, handed_out
from .served_cells import ServedCells

LANGUAGE_COOKIE = "cangkul-lang"  # web/hosts/address.js sets this when the language switch is used.
HEARTBEAT_SCRIPT = "<script>window.voila_heartbeat()"  # Voilà sends this while it waits for a cell.
# The path of the notebook that the current request is rendering, for the log.
rendering: ContextVar[str] = ContextVar("notebook", default="")


def language_of(handler: RequestHandler, offered: Sequence[str] = ()) -> str:
    """Return the code of a request's language: the address's, or else the last chosen, or else the browser's.

    The result is always one of those `offered`, which by default are the course's. That matters because the
    code is written into a cell.
    """
    accepted = [part.split(";")[0] for part in handler.request.headers.get("Accept-Language", "").split(",")]
    wishes = [handler.get_query_argument("lang", ""), handler.get_cookie(LANGUAGE_COOKIE) or "", *accepted]
    return best_language(wishes, offered or course_languages())


def lesson_address(handler: RequestHandler, code: str, name: str) -> str:
    """Return the address of the page `name` on this server, in the language `code`."""
    home = str(handler.settings["base_url"])
    return (
        f"{home}?lang={code}"
        if name == START
        else home + address_of(f"voila/render/{name}", f".ipynb?lang={code}")
    )


def _context(
    handler: RequestHandler, title: str, description: str, has_learners: bool = False
) -> dict[str, Any]:
    link = partial(lesson_address, handler, language_of(handler))
    return pages.page_context(
        title, description, link, lambda code: f"?lang={code}", has_learners=has_learners
    )


def _references(handler: RequestHandler, source: Source) -> References:
    """Return the `References` of a served page. Each file that they meet may be served from then on."""
    code = language_of(handler)

    def file_address(name: str, _path: Path) -> str:
        handler.settings["contents_manager"].referred.add(name)
        return f"{handler.settings['base_url']}files/{quote(name)}"

    return source.references(lambda name: address_of(name, f".ipynb?lang={code}"), file_address)


def _web_cells(handler: RequestHandler, source: Source) -> tuple[list[NotebookNode], dict[str, Any]]:
    """Return a notebook's cells for the web, and its template's variables, in the request's language."""
    with use_language(language_of(handler)):
        cells = web_cells(source.notebook, _references(handler, source), kernel=True)
        context = _context(handler, *heading(source.notebook), has_learners=True)
        return cells, context | {"script": bundle.classic_script("hosts/served.js")}


def _plain_page(handler: RequestHandler, source: Source) -> str:
    """Return the whole page if this notebook has nothing to run, or else "".

    Such a page needs no kernel. The rules page is one.
    """
    if source.live_cells or any(tags.has_tag(cell, tags.SLIDERS) for cell in source.notebook.cells):
        return ""
    cells, context = _web_cells(handler, source)
    html = "".join(cell.source for cell in cells)
    home = handler.settings["base_url"]
    context |= {
        "is_plain": True,
        "front_end": home + asset("plain.js").path,
        "style_sheet": home + asset("served.css").path,
    }
    return pages.templates.get_template("plain.html.j2").render(page=context, html=html)


def prepare_lesson(handler: "LessonHandler", notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Rewrite the notebook in place for this request, and return it. Voilà calls this as its prelaunch hook.

    The notebook gets the cells of the web page, after one that sets the language and the folder. Its
    metadata gets the variables for our template.
    """
    code, source = language_of(handler), handler.source
    assert source  # No other request gets as far as Voilà.
    handler.xsrf_token  # noqa: B018  Reading it sets the cookie without which a closing tab cannot free its kernel.
    cells, context = _web_cells(handler, source)
    home = handler.settings["base_url"]
    with use_language(code):
        references = _references(handler, source)
        opening = whole_page(cells, references)
        if is_whole := opening is not None:
            notebook.cells = [cell for cell in cells if cell.cell_type == "code"]
        else:  # The prose before the first code cell can still be sent before the kernel has started.
            prose = list(takewhile(lambda cell: cell.cell_type == "raw", cells))
            opening, notebook.cells = "".join(cell.source for cell in prose), cells[len(prose) :]
        notebook.metadata.cangkul = context | {
            "opening": opening,
            "is_whole": is_whole,
            "front_end": home + asset("served.js").path,
            "style_sheet": home + asset("served.css").path,
            "cells": ServedCells(code, references, has_its_tables=is_whole),
            "try_again": _("Try again"),
            "kernel_id": lambda: handed_out.get(),  # The pool is asked after this hook.
        }
    set_up = f"__import__('tutorial').set_language({code!r}); __import__('os').chdir({str(source.folder.resolve())!a})"
    notebook.cells.insert(0, new_code_cell(set_up))
    return notebook


def explain(handler: RequestHandler, status: int) -> str:
    """Set the response's status, and return a friendly page for it: 503 for a full room, or 404."""
    handler.set_status(status)
    with use_language(language_of(handler)):
        if status == 503:
            handler.set_header("Refresh", "10")
            title = _("The room is full")
            text = _("Every table is taken just now. This page tries again by itself every ten seconds.")
        else:
            title = _("There is no such page")
            text = _("The course map has all the lessons.")
        return pages.templates.get_template("page.html.j2").render(page=_context(handler, title, text))


class PlainErrors(RequestHandler):
    """A mixin that answers an error with a short message in JSON.

    Jupyter's error pages need templates that Voilà lacks, so each 404 would otherwise end in a traceback.
    """

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish({"message": responses.get(status_code, "")})


class LessonHandler(PlainErrors, TornadoVoilaHandler):  # type: ignore[misc]
    """Sends a lesson's page piece by piece, as a kernel runs its cells."""

    page_has_gone = False
    source: Source | None = None

    def on_connection_close(self) -> None:
        self.page_has_gone = True

    async def get_generator(self, path: str = "") -> AsyncIterator[str]:
        rendering.set(path)
        try:
            self.source = self.contents_manager.source(path)
        except CommandError as error:
            print(error, file=sys.stderr, flush=True)
        page = _plain_page(self, self.source) if self.source else explain(self, 404)
        if page:
            yield page
            return
        if self.settings["connections"].is_crowded:
            yield explain(self, 503)
            return
        try:
            async for part in super().get_generator(path):
                yield part
                # If the kernel dies as it starts, Voilà sends nothing more but heartbeats, for ever.
                if part.startswith(HEARTBEAT_SCRIPT) and not await self.kernel_manager.is_running(
                    handed_out.get()
                ):
                    return  # The page sees that it was cut short.
        except NoSeatError:
            yield explain(self, 503)
        finally:
            await self.kernel_manager.rendered(handed_out.get(), self.page_has_gone)


class ChannelsHandler(PlainErrors, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """The websocket between a page and its kernel. It closes when the kernel has gone."""

    async def _has_lost_kernel(self) -> bool:
        """Return whether the kernel has died or been freed, and if so give up its seat.

        Jupyter says nothing when that happens. Closing the socket tells the page to get another kernel.
        """
        if await self.kernel_manager.is_running(self.kernel_id):
            return False
        self.kernel_manager.free(self.kernel_id)
        return True

    async def pre_get(self) -> None:
        if await self._has_lost_kernel():
            raise HTTPError(404)
        await super().pre_get()

    async def on_message(self, message: str | bytes) -> None:
        if await self._has_lost_kernel():
            self.close()
        else:
            super().on_message(message)

    def log_exception(self, *error: Any) -> None:
        """Log an error, unless it is an HTTP error or the kernel has gone.

        A page that is left while it loads takes its kernel with it, and that is no fault.
        """
        if self.path_kwargs.get("kernel_id") in self.kernel_manager and not isinstance(error[1], HTTPError):
            super().log_exception(*error)


class FileHandler(PlainErrors, StaticFileHandler):
    """Serves a file of the course's folder, but only if one of the course's pages has referred to it."""

    def parse_url_path(self, url_path: str) -> str:
        if url_path not in self.settings["contents_manager"].referred:
            raise HTTPError(404)
        return super().parse_url_path(url_path)

    def compute_etag(self) -> None:
        """Send no ETag, since Tornado caches its own, which would outlast a change to the file."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")


class StartHandler(RequestHandler):
    """Redirects the server's own address to the course's first page."""

    def get(self) -> None:
        first = self.settings["contents_manager"].first_page()
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{self.settings['base_url']}voila/render/{quote(first)}.ipynb{query}")


class MissingHandler(RequestHandler):
    """Answers every unknown address with a friendly page."""

    def prepare(self) -> None:
        self.finish(explain(self, 404))

    def check_xsrf_cookie(self) -> None:
        """Skip the check, since there is nothing here to protect."""

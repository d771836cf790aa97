"""The requests that the course answers itself: a lesson, and the way to the start."""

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

COOKIE = "cangkul-lang"  # web/hosts/address.js sets it, when the language switch is used.
HEARTBEAT = "<script>window.voila_heartbeat()"
rendering: ContextVar[str] = ContextVar("notebook", default="")  # Of the request in hand, for the log.


def language_of(handler: RequestHandler, offered: Sequence[str] = ()) -> str:
    """The address's language, or else the last one chosen, or else the browser's.

    Only a code from the fixed list gets through, since it is written into a cell.
    """
    accepted = [part.split(";")[0] for part in handler.request.headers.get("Accept-Language", "").split(",")]
    wishes = [handler.get_query_argument("lang", ""), handler.get_cookie(COOKIE) or "", *accepted]
    return best_language(wishes, offered or course_languages())


def lesson_address(handler: RequestHandler, code: str, name: str) -> str:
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
    code = language_of(handler)

    def file_address(name: str, _path: Path) -> str:
        handler.settings["contents_manager"].referred.add(name)
        return f"{handler.settings['base_url']}files/{quote(name)}"

    return source.references(lambda name: address_of(name, f".ipynb?lang={code}"), file_address)


def _web_cells(handler: RequestHandler, source: Source) -> tuple[list[NotebookNode], dict[str, Any]]:
    with use_language(language_of(handler)):
        cells = web_cells(source.notebook, _references(handler, source), kernel=True)
        return cells, _context(handler, *heading(source.notebook), has_learners=True) | {
            "script": bundle.classic_script("hosts/served.js")
        }


def _plain_page(handler: RequestHandler, source: Source) -> str:
    """The whole page, if this notebook has nothing to run. Such is the rules page, which so needs no kernel."""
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
    """Voilà's prelaunch hook: the notebook as this visitor gets it."""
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
        else:  # The prose before the first code needs no kernel either.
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
    """A friendly page in place of a lesson."""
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
    """Jupyter's error pages need templates that Voilà lacks, so each 404 would end in a traceback."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish({"message": responses.get(status_code, "")})


class LessonHandler(PlainErrors, TornadoVoilaHandler):  # type: ignore[misc]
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
        if page := _plain_page(self, self.source) if self.source else explain(self, 404):
            yield page
            return
        if self.settings["connections"].is_crowded:
            yield explain(self, 503)
            return
        try:
            async for part in super().get_generator(path):
                yield part
                # If the kernel dies as it starts, Voilà sends nothing more but heartbeats, for ever.
                if part.startswith(HEARTBEAT) and not await self.kernel_manager.is_running(handed_out.get()):
                    return  # The page sees that it was cut short.
        except NoSeatError:
            yield explain(self, 503)
        finally:
            await self.kernel_manager.rendered(handed_out.get(), self.page_has_gone)


class ChannelsHandler(PlainErrors, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def _has_lost_kernel(self) -> bool:
        """Jupyter says nothing when a kernel has died or been freed. A closed socket tells the page to get another."""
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
        """A page that is left while it loads takes its kernel with it. That is no fault."""
        if self.path_kwargs.get("kernel_id") in self.kernel_manager and not isinstance(error[1], HTTPError):
            super().log_exception(*error)


class FileHandler(PlainErrors, StaticFileHandler):
    """A file of the course's folder that one of its pages has referred to."""

    def parse_url_path(self, url_path: str) -> str:
        if url_path not in self.settings["contents_manager"].referred:
            raise HTTPError(404)
        return super().parse_url_path(url_path)

    def compute_etag(self) -> None:
        """Tornado's would outlast a change to the file."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")


class StartHandler(RequestHandler):
    def get(self) -> None:
        first = self.settings["contents_manager"].first_page()
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{self.settings['base_url']}voila/render/{quote(first)}.ipynb{query}")


class MissingHandler(RequestHandler):
    def prepare(self) -> None:
        self.finish(explain(self, 404))

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""

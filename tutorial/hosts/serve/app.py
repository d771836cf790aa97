"""Voilà, cut down to the lessons and nothing else."""

import asyncio
import logging
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import Application
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila

from tutorial.course.in_use import SERVED_COURSE_VARIABLE, as_json, course
from tutorial.hosts import pages
from tutorial.hosts.folder.failures import CELL_FAILURES, cell_failure
from tutorial.hosts.folder.own_python import OwnPython

from . import assets
from .connections import Connections
from .contents import CourseContents
from .handlers import (
    ChannelsHandler,
    FileHandler,
    LessonHandler,
    MissingHandler,
    PlainErrors,
    StartHandler,
    prepare_lesson,
    rendering,
)
from .kernel_ports import use_kernel_ports
from .machine import mend_file_types
from .pool import KernelPool
from .stopping import on_stop

# Of Voilà's routes, those that a lesson's page needs. The file tree, files and contents are left out.
_NEEDED = (
    "/api/kernels/",
    "/voila/static/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
    "/voila/labextensions/",
)


class CourseApp(Voila):  # type: ignore[misc]
    template_paths: list[str]

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths = [str(pages.TEMPLATES), *self.template_paths]

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "compress_response": True,  # This has no effect in `tornado_settings`.
            "websocket_compression_options": {"compression_level": 1, "mem_level": 5},
            "contents_manager": CourseContents(Path(self.root_dir)),
            "default_handler_class": MissingHandler,
        }

    def init_handlers(self) -> list[tuple[Any, ...]]:
        handlers: list[tuple[Any, ...]] = [
            (self.base_url + "?", StartHandler),
            (self.base_url + assets.ROUTE, assets.AssetHandler),
            (self.base_url + "files/(.+)", FileHandler, {"path": str(Path(self.root_dir).resolve())}),
        ]
        for pattern, handler, *arguments in super().init_handlers():
            if "/voila/render/" in pattern:
                handlers.append((pattern, LessonHandler, *arguments))
            elif pattern.endswith("/channels"):
                handlers.append((pattern, ChannelsHandler, *arguments))
            elif any(route in pattern for route in _NEEDED):
                handlers.append((pattern, type(handler.__name__, (PlainErrors, handler), {}), *arguments))
        return handlers


class CellFailures(logging.Handler):
    """Voilà logs a cell that fails where nobody hears, and with a traceback of its own that says nothing."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, CELL_FAILURES):
            print(cell_failure(rendering.get(), error), file=sys.stderr, flush=True)


def configure(folder: Path, prefix: str, pool: dict[str, int]) -> CourseApp:
    mend_file_types()
    use_kernel_ports()
    config = Config()
    config.KernelPool.update(pool)
    # A new kernel would have no table, and hide that the old one died.
    config.KernelManager.autorestart = False
    config.VoilaConfiguration.update(
        prelaunch_hook=prepare_lesson,
        multi_kernel_manager_class=KernelPool,
        kernel_spec_manager_class=OwnPython,
        file_allowlist=[],
        show_tracebacks=True,  # To our template, which shows only the last line of an error that was meant.
        http_keep_alive_timeout=3,
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
    )
    # After the default of 4 s, a busy server sends a page with no table.
    config.VoilaExecutor.iopub_timeout = 60
    app = CourseApp(
        config=config, root_dir=str(folder), base_url=prefix, config_file_paths=[], log_level=logging.ERROR
    )
    app.initialize([])
    logging.getLogger("traitlets").addHandler(CellFailures())
    return app


class Extras(NamedTuple):
    """What a live class adds: routes, and a task that runs for as long as the server does."""

    routes: list[tuple[Any, ...]]
    task: Callable[[Connections], Coroutine[None, None, None]]


def run(
    app: CourseApp, sockets: list[socket.socket], ready: Callable[[], None], extras: Extras | None = None
) -> None:
    """Serve until it is told to stop, and leave no kernel behind."""
    app.connection_dir = tempfile.mkdtemp(prefix="cangkul-")
    try:
        for_kernels = Path(app.connection_dir, "course.json")
        for_kernels.write_text(as_json(course()), encoding="utf-8")
        os.environ[SERVED_COURSE_VARIABLE] = str(for_kernels)
        asyncio.run(_serve(app, sockets, ready, extras))
    finally:
        shutil.rmtree(app.connection_dir, ignore_errors=True)


def report_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Voilà drops the error of a kernel that dies or hangs as it starts, and asyncio would print all of it."""
    error = context.get("exception")
    if str(error).startswith(("Kernel died", "Kernel didn't respond")):
        print(error, file=sys.stderr, flush=True)
    elif not isinstance(error, WebSocketClosedError):  # A page may be left while its answer is on the way.
        loop.default_exception_handler(context)


async def _serve(
    app: CourseApp, sockets: list[socket.socket], ready: Callable[[], None], extras: Extras | None
) -> None:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop() -> None:
        loop.call_soon_threadsafe(stopped.set)

    on_stop(stop)
    loop.set_exception_handler(report_fault)
    web = Application(**app.init_settings())
    web.add_handlers(".*$", app.init_handlers() + (extras.routes if extras else []))
    logging.getLogger("tornado").setLevel(logging.ERROR)  # Its warnings are about visitors' typos and pings.
    connections = web.settings["connections"] = Connections(web, app.kernel_manager)
    connections.accept_on(sockets)
    keepers = [asyncio.create_task(app.kernel_manager.keep())]
    if extras:
        keepers.append(asyncio.create_task(extras.task(connections)))
    ready()
    await stopped.wait()
    for server in connections.servers:
        server.stop()
    for keeper in keepers:
        keeper.cancel()
    await app.kernel_manager.close()
    # A page that is being rendered can swallow one cancellation, and asyncio would then wait for ever.
    while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)

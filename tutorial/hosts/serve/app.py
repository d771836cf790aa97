"""This module configures and runs Voilà, cut down so that it serves the lessons and nothing else."""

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

# These are the routes of Voilà's that a lesson's page needs. The file tree, files and contents are left out.
_NEEDED_ROUTES = (
    "/api/kernels/",
    "/voila/static/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
    "/voila/labextensions/",
)


class CourseApp(Voila):  # type: ignore[misc]
    """Voilà with our templates and handlers, and with only those of its own routes that a lesson needs."""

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
            elif any(route in pattern for route in _NEEDED_ROUTES):
                handlers.append((pattern, type(handler.__name__, (PlainErrors, handler), {}), *arguments))
        return handlers


class CellFailures(logging.Handler):
    """A log handler that prints one line in the terminal when a cell fails.

    Voilà logs such a failure where nobody sees it, and with a traceback of its own that explains nothing.
    """

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, CELL_FAILURES):
            print(cell_failure(rendering.get(), error), file=sys.stderr, flush=True)


def configure(folder: Path, prefix: str, pool: dict[str, int]) -> CourseApp:
    """Return an app that is ready to serve the notebooks in `folder`, at addresses that begin with `prefix`.

    `pool` holds settings of `KernelPool`, such as `seats`. This also changes the whole process's file types
    and the way in which Jupyter chooses ports.
    """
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
        # Tracebacks go only to our template, which shows just the last line of an error that was meant.
        show_tracebacks=True,
        http_keep_alive_timeout=3,
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
    )
    # With the default of 4 seconds, a busy server would send a page with no table.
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
    """Serve on the `sockets` until the process is told to stop, and leave no kernel behind.

    `ready` is called once the server accepts connections.
    """
    app.connection_dir = tempfile.mkdtemp(prefix="cangkul-")
    try:
        course_file = Path(app.connection_dir, "course.json")
        course_file.write_text(as_json(course()), encoding="utf-8")
        os.environ[SERVED_COURSE_VARIABLE] = str(course_file)
        asyncio.run(_serve(app, sockets, ready, extras))
    finally:
        shutil.rmtree(app.connection_dir, ignore_errors=True)


def report_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Report an error that no task has caught, as the event loop's exception handler.

    A kernel that dies or hangs as it starts gets one line. Voilà drops that error, and asyncio would print
    its whole traceback.
    """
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
    background_tasks = [asyncio.create_task(app.kernel_manager.maintain())]
    if extras:
        background_tasks.append(asyncio.create_task(extras.task(connections)))
    ready()
    await stopped.wait()
    for server in connections.servers:
        server.stop()
    for background_task in background_tasks:
        background_task.cancel()
    await app.kernel_manager.close()
    # A page that is being rendered can swallow one cancellation, and asyncio would then wait for ever.
    while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)

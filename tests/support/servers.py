"""Servers on loopback, for the tests and the benchmarks."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TypeVar

import psutil

T = TypeVar("T")
CANGKUL = [sys.executable, "-m", "tutorial"]


def until(condition: Callable[[], T], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.1)
    return result


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    log_file: Path
    address: str = ""

    @property
    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def url(self, lesson: str, lang: str | None = None) -> str:
        return f"{self.address}voila/render/{lesson}.ipynb" + (f"?lang={lang}" if lang else "")

    @property
    def desk(self) -> str:
        return str(until(lambda: re.findall(r"http://\S+/desk\?\S+", self.log))[0])

    def kernels(self) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                found += [child] if "-f" in child.cmdline() else []
        return found

    def interrupt(self) -> int:
        self.process.send_signal(signal.SIGINT if os.name != "nt" else signal.SIGTERM)
        return self.process.wait(30)


@contextmanager
def started(
    command: Sequence[object], cwd: Path | None = None, env: dict[str, str] | None = None
) -> Iterator[Server]:
    """Run a command until the block ends. It is ready when it has printed a loopback address."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        log_file = Path(scratch, "log")
        with log_file.open("wb") as log:
            words, variables = [str(part) for part in command], os.environ | (env or {})
            process = subprocess.Popen(words, cwd=cwd or scratch, env=variables, stdout=log, stderr=log)
        server = Server(process, log_file)
        try:
            pattern = r"http://(?:127\.0\.0\.1|localhost):\d+/[!-~]*"
            until(lambda: re.search(pattern, server.log) or process.poll() is not None)
            found = re.search(pattern, server.log)
            if not found:
                raise RuntimeError(f"the server did not start:\n{server.log}")
            server.address = found[0]
            yield server
        finally:
            process.terminate()
            process.wait(30)


@contextmanager
def serving(*flags: object, env: dict[str, str] | None = None) -> Iterator[Server]:
    with started([*CANGKUL, "serve", "--no-browser", "--port", 0, *flags], env=env) as server:
        yield server


@contextmanager
def teaching(data: Path, *flags: object) -> Iterator[Server]:
    with started([*CANGKUL, "teach", "--no-browser", "--port", 0, "--data", data, *flags]) as server:
        yield server


@contextmanager
def hosting(handler: Callable[..., BaseHTTPRequestHandler]) -> Iterator[str]:
    """A plain web server in a thread."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()

"""The ordinary ways in which a server is stopped: Ctrl-C, a request to terminate, and a closed terminal."""

import signal
import sys
import time
from collections.abc import Callable

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # No system has them all.
CONSOLE_CLOSED = 2  # Windows' event. The higher ones are logging off and shutting down.
_kept: list[object] = []  # Windows calls a handler that must not have been collected.


def on_stop(stop: Callable[[], None]) -> None:
    """Call `stop` at the first such signal. The rest are ignored: a closed terminal sends two."""
    signs = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signs.remove(signal.SIGHUP)  # Under nohup.

    def first(*_frame: object) -> None:
        for sign in signs:
            signal.signal(sign, lambda *_frame: None)
        stop()

    for sign in signs:
        signal.signal(sign, first)
    if sys.platform == "win32" and not _kept:
        import ctypes

        _kept.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_kept[0], True)


def interrupt() -> None:
    """A `stop` for the time before the server runs."""
    raise KeyboardInterrupt


def console_event(event: int, wait: Callable[[float], None] = time.sleep) -> bool:
    """Windows ends the process as soon as this returns, so it waits for the server to end by itself."""
    if event < CONSOLE_CLOSED:
        return False  # Ctrl-C and Ctrl-Break come as signals.
    signal.raise_signal(signal.SIGTERM)
    wait(30)
    return True

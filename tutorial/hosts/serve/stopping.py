"""This module handles the ordinary ways to stop a server: Ctrl-C, a request to terminate, and a closed terminal."""

import signal
import sys
import time
from collections.abc import Callable

_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # No system has them all.
CONSOLE_CLOSED = 2  # The number of Windows' event. The higher ones are logging off and shutting down.
# This list keeps the handler that Windows calls from being garbage-collected.
_console_handlers: list[object] = []


def on_stop(stop: Callable[[], None]) -> None:
    """Call `stop` at the first signal to stop. Later signals are ignored, since a closed terminal sends two."""
    signals = [getattr(signal, name) for name in _SIGNAL_NAMES if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signals.remove(signal.SIGHUP)  # The server was started with nohup, and must outlive its terminal.

    def on_first_signal(*_frame: object) -> None:
        for number in signals:
            signal.signal(number, lambda *_frame: None)
        stop()

    for number in signals:
        signal.signal(number, on_first_signal)
    if sys.platform == "win32" and not _console_handlers:
        import ctypes

        _console_handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_handlers[0], True)


def interrupt() -> None:
    """Raise `KeyboardInterrupt`. Give this to `on_stop` for the time before the server runs."""
    raise KeyboardInterrupt


def console_event(event: int, wait: Callable[[float], None] = time.sleep) -> bool:
    """Stop the server when Windows closes its console, and return whether the event was handled.

    Windows ends the process as soon as this returns, so it waits for the server to end by itself.
    """
    if event < CONSOLE_CLOSED:
        return False  # Ctrl-C and Ctrl-Break come as signals.
    signal.raise_signal(signal.SIGTERM)
    wait(30)
    return True

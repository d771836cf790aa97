"""This module makes sure that a worker process never outlives the command that started it."""

import multiprocessing
import os
import signal
import threading


def exit_with_parent_process() -> None:
    """Make this worker process end when its parent does, even if the parent is killed.

    Use it as a process pool's initializer. The worker also ignores Ctrl-C, and leaves that to its parent.
    """

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()

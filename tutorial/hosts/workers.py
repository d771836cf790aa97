"""Worker processes that never outlive the command that started them."""

import multiprocessing
import os
import signal
import threading


def follow_the_command() -> None:
    """A pool's initializer. The worker leaves Ctrl-C to the command, and ends when that does, even if it was killed."""

    def watch() -> None:
        if command := multiprocessing.parent_process():
            command.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()

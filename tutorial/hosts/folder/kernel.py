"""This script starts a kernel for one learner, and imports the course before any cell asks for it."""

import logging
import sys
from importlib import import_module

from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

if __name__ == "__main__":
    # Errors go to the server's terminal. A kernel's usual stderr goes to the browser.
    logging.getLogger("cangkul").addHandler(logging.StreamHandler(sys.__stderr__))
    logging.getLogger("cangkul").propagate = False
    config = Config()
    config.IPKernelApp.capture_fd_output = False
    config.IPKernelApp.log_level = logging.ERROR
    config.HistoryManager.enabled = False
    config.IPKernelApp.ignore_cwd = True
    app = IPKernelApp.instance(config=config)
    app.initialize()
    for name in ("notebook", "writing"):
        import_module(f"..{name}", __package__)
    sys.path.append("")  # A teacher's own modules can be imported, but cannot stand in for any other.
    app.start()

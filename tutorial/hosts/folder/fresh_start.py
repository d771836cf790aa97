"""Runs in a kernel, before a notebook's own cells."""

import os
import sys
from pathlib import Path


def enter(folder: str) -> None:
    """Two folders of a course may each have a helper.py."""
    last = Path.cwd()
    if last != Path(folder):
        for name, module in list(sys.modules.items()):
            file, top = vars(module).get("__file__") if module else None, name.partition(".")[0]
            is_hers = isinstance(file, str) and (
                Path(file) == last / f"{top}.py" or Path(file).is_relative_to(last / top)
            )
            if is_hers and top not in ("cangkul", "tutorial"):
                del sys.modules[name]
    os.chdir(folder)

"""This module runs in a kernel, before each notebook's own cells."""

import os
import sys
from pathlib import Path


def enter(folder: str) -> None:
    """Change to a notebook's folder, and forget the modules that were imported from the previous folder.

    Two folders of a course may each have a helper.py, and each notebook must get its own.
    """
    previous = Path.cwd()
    if previous != Path(folder):
        for name, module in list(sys.modules.items()):
            file = vars(module).get("__file__") if module else None
            package = name.partition(".")[0]
            is_from_previous = isinstance(file, str) and (
                Path(file) == previous / f"{package}.py" or Path(file).is_relative_to(previous / package)
            )
            if is_from_previous and package not in ("cangkul", "tutorial"):
                del sys.modules[name]
    os.chdir(folder)

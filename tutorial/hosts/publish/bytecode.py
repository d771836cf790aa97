"""Runs inside Pyodide, at publishing time: swaps the sources that a page imports for bytecode.

Compiling them takes a browser longer than all the rest of Python's start, and
the bytecode must come from Pyodide's own version of Python.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile

UNCHECKED = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # A header that asks for no source.


def precompile(name: str, wanted: set[str] | None) -> None:
    with zipfile.ZipFile(f"/in/{name}") as source, zipfile.ZipFile(f"/out/{name}", "w") as target:
        for file in source.namelist():
            content, written = source.read(file), file
            if file.endswith(".py") and (wanted is None or file in wanted):
                content = UNCHECKED + marshal.dumps(compile(content, file, "exec", optimize=2))
                written = file + "c"
            target.writestr(zipfile.ZipInfo(written), content)


def main() -> None:
    sys.path.insert(0, "/in/course.zip")
    importlib.import_module("tutorial.activities.session")
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    precompile("python_stdlib.zip", {file.partition(".zip/")[2] for file in files})
    precompile("course.zip", None)


if __name__ == "__main__":
    main()

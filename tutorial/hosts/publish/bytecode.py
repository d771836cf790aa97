"""Runs inside Pyodide, at publishing time: swaps the sources for bytecode.

Compiling them takes a browser longer than all the rest of Python's start, and
the bytecode must come from Pyodide's own version of Python.
"""

import importlib.util
import marshal
import zipfile

UNCHECKED = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # A header that asks for no source.


def precompile(name: str) -> None:
    with zipfile.ZipFile(f"/in/{name}") as source, zipfile.ZipFile(f"/out/{name}", "w") as target:
        for file in source.namelist():
            content, written = source.read(file), file
            if file.endswith(".py"):
                content = UNCHECKED + marshal.dumps(compile(content, file, "exec", optimize=2))
                written = file + "c"
            target.writestr(zipfile.ZipInfo(written), content)


if __name__ == "__main__":
    precompile("python_stdlib.zip")
    precompile("course.zip")

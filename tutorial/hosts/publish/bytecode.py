"""This script runs inside Pyodide at publishing time, and swaps Python's sources for bytecode.

Compiling them takes a browser longer than all the rest of Python's start, and the bytecode must come from
Pyodide's own version of Python.
"""

import importlib.util
import marshal
import zipfile

# The header of a .pyc file that Python loads without checking it against a source.
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def precompile(name: str) -> None:
    """Copy the zip file `name` from /in to /out, with each .py file in it compiled to a .pyc file."""
    with zipfile.ZipFile(f"/in/{name}") as source, zipfile.ZipFile(f"/out/{name}", "w") as target:
        for file in source.namelist():
            content, target_name = source.read(file), file
            if file.endswith(".py"):
                content = UNCHECKED_HEADER + marshal.dumps(compile(content, file, "exec", optimize=2))
                target_name = file + "c"
            target.writestr(zipfile.ZipInfo(target_name), content)


if __name__ == "__main__":
    precompile("python_stdlib.zip")
    precompile("course.zip")

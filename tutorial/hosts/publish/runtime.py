"""This module provides Pyodide's core files. They are pinned, fetched once, and checked at each use."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from tutorial.hosts.errors import CommandError
from tutorial.words.language import _

VERSION = "314.0.8"
# These three come from that version's pyodide-lock.json, which we do not ship.
ABI = "2026_0"
PLATFORM = "emscripten_5_0_3"
PYTHON = "3.14.2"
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
RELEASE = f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"


def cache_folder() -> Path:
    return Path(
        os.environ.get("CANGKUL_CACHE") or user_cache_path("cangkul", appauthor=False), f"pyodide-{VERSION}"
    )


def runtime(folder: Path | None = None) -> dict[str, bytes]:
    """Return Pyodide's files by name: from `folder` if one is given, or else from the cache.

    If the cache lacks them, they are downloaded into it. Raise `CommandError` if sound files cannot be had.
    """
    if folder:
        return _read(folder)
    try:
        return _read(cache_folder())
    except CommandError:
        return _fetch()


def _read(folder: Path) -> dict[str, bytes]:
    return _checked(
        {name: (folder / name).read_bytes() for name in CHECKSUMS if (folder / name).is_file()}, folder
    )


def _checked(files: dict[str, bytes], origin: object) -> dict[str, bytes]:
    """Return the files, or raise `CommandError`, which names their `origin`, if one is missing or altered."""
    for name, checksum in CHECKSUMS.items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != checksum:
            raise CommandError(
                _(
                    "{file} in {place} is missing, damaged, or not from Pyodide {version}.",
                    file=name,
                    place=origin,
                    version=VERSION,
                )
            )
    return files


def _fetch() -> dict[str, bytes]:
    """Download the files from npm, or else from Pyodide's release, store them in the cache, and return them."""
    downloaders: list[Callable[[Path], Path]] = (
        [_from_npm, _from_release] if shutil.which("npm") else [_from_release]
    )
    causes = []
    for download in downloaders:
        try:
            with tempfile.TemporaryDirectory() as scratch:
                archive = download(Path(scratch))
                files = _checked(_unpack(archive), archive.name)
        except (OSError, subprocess.SubprocessError, tarfile.TarError, EOFError, CommandError) as error:
            causes.append(str(error))
            continue
        cache_folder().mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (cache_folder() / name).write_bytes(content)
        return files
    advice = _(
        "Pyodide, which runs Python in the browser, could not be fetched. Connect to the internet and try again. Or download {address} on another computer, unpack it, and pass its folder with --runtime.",
        address=RELEASE,
    )
    raise CommandError("\n".join([advice, *causes]))


def _from_npm(scratch: Path) -> Path:
    command = [shutil.which("npm") or "npm", "pack", "--silent", "--ignore-scripts", f"pyodide@{VERSION}"]
    subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=600)
    return scratch / f"pyodide-{VERSION}.tgz"


def _from_release(scratch: Path) -> Path:
    archive = scratch / RELEASE.rpartition("/")[2]
    with urllib.request.urlopen(RELEASE, timeout=60) as response:
        archive.write_bytes(response.read())
    return archive


def _unpack(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        members = (
            (member.name.rpartition("/")[2], tar.extractfile(member)) for member in tar if member.isfile()
        )
        return {name: file.read() for name, file in members if name in CHECKSUMS and file}

"""Putting files in place: nothing of anyone else's is touched, and a failure changes nothing."""

import hashlib
import json
import shutil
import signal
import tempfile
import threading
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.sources import SITE_MANIFEST
from tutorial.words.language import _

from .build import HEADERS_FILE, MARK, MISSING_PAGE

SCRATCH = ".cangkul-scratch-"


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _ours(folder: Path) -> dict[str, str]:
    """The files that an earlier run wrote, and that nobody has changed since, with their checksums."""
    try:
        manifest = json.loads((folder / SITE_MANIFEST).read_bytes())
        listed = [*dict(manifest["files"]).items(), *dict(manifest.get("before", {})).items()]
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    inside = [
        (name, checksum)
        for name, checksum in listed
        if (folder / name).resolve().is_relative_to(folder.resolve())
    ]
    return {
        name: checksum
        for name, checksum in inside
        if (folder / name).is_file() and _checksum((folder / name).read_bytes()) == checksum
    }


def _in_the_way(path: Path) -> CommandError:
    return CommandError(
        _(
            "{file} was not written by this command, or has been changed since. Move it away, or publish somewhere else. Nothing was changed.",
            file=path,
        )
    )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    ours, fresh = _ours(folder), {}
    hers = [name for name in (MISSING_PAGE, HEADERS_FILE) if (folder / name).exists() and name not in ours]
    files = {name: content for name, content in files.items() if name not in hers}
    for name, content in files.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == content:
            continue
        if path.exists() and name not in ours:
            raise _in_the_way(path)
        fresh[name] = content
    checksums = {name: _checksum(content) for name, content in files.items()}
    # The list goes first, and owns the old files too. So if this run is killed, the next can finish its work.
    before = {name: checksum for name, checksum in ours.items() if checksums.get(name) != checksum}
    manifest = json.dumps({"version": 1, "files": checksums, "before": before}, indent=1).encode()
    _swap(folder, {SITE_MANIFEST: manifest} | fresh, set(ours) - set(files))


def write_single_file(path: Path, content: bytes) -> None:
    if path.exists() and not (path.is_file() and MARK in path.read_bytes()):
        raise _in_the_way(path)
    _swap(path.parent, {path.name: content}, set())


def write_scorm(path: Path, content: bytes) -> None:
    if path.exists() and not _is_our_package(path):
        raise _in_the_way(path)
    _swap(path.parent, {path.name: content}, set())


def _is_our_package(path: Path) -> bool:
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MARK in archive.read("index.html")
    return False


def _swap(folder: Path, files: Mapping[str, bytes], stale: set[str]) -> None:
    """Write everything beside the site first. Then only rename, in the order given, which can be undone.

    Each file is replaced in one step, so even a power cut leaves no page missing or half written.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for leftover in folder.glob(f"{SCRATCH}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=folder) as scratch:
        new = {name: Path(scratch, f"new-{index}") for index, name in enumerate(files)}
        present = [name for name in [*files, *stale] if (folder / name).exists()]
        old = {name: Path(scratch, f"old-{index}") for index, name in enumerate(present)}
        for name, path in new.items():
            path.write_bytes(files[name])
        for name, path in old.items():
            shutil.copy2(folder / name, path)
        begun = []
        with _uninterrupted():
            try:
                for name in [*files, *stale]:
                    begun.append(name)
                    _put(new.get(name), folder / name)
            except BaseException:
                for name in reversed(begun):
                    with suppress(OSError):
                        _put(old.get(name), folder / name)
                raise


def _put(source: Path | None, target: Path) -> None:
    if source is None:
        target.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a request to terminate, for the moment that the renames take."""
    held: list[int] = []
    usual = {}
    if threading.current_thread() is threading.main_thread():
        for sign in (signal.SIGINT, signal.SIGTERM):
            usual[sign] = signal.signal(sign, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        for sign, handler in usual.items():
            signal.signal(sign, handler)
        for number in held:
            signal.raise_signal(number)

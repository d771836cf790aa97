"""This module writes published files to disk. Nobody else's file is touched, and a failure changes nothing."""

import hashlib
import json
import secrets
import shutil
import signal
import threading
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.sources import SITE_MANIFEST
from tutorial.words.language import _

from .build import GENERATOR_TAG, HEADERS_FILE, MISSING_PAGE

SCRATCH_PREFIX = ".cangkul-scratch-"


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _our_checksums(folder: Path) -> dict[str, str]:
    """Return the checksum of each file that an earlier run wrote, and that nobody has changed since."""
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
    """Write a site's `files` into `folder`, and delete those of an earlier run that are no longer needed.

    Raise `CommandError` if someone else's file is in the way. The owner's own 404 page and headers are kept
    in place of ours.
    """
    our_checksums, changed = _our_checksums(folder), {}
    owners_files = [
        name
        for name in (MISSING_PAGE, HEADERS_FILE)
        if (folder / name).exists() and name not in our_checksums
    ]
    files = {name: content for name, content in files.items() if name not in owners_files}
    for name, content in files.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == content:
            continue
        if path.exists() and name not in our_checksums:
            raise _in_the_way(path)
        changed[name] = content
    checksums = {name: _checksum(content) for name, content in files.items()}
    # The manifest is written first, and lists the old files too. So if this run is killed, the next can
    # finish its work.
    before = {name: checksum for name, checksum in our_checksums.items() if checksums.get(name) != checksum}
    manifest = json.dumps({"version": 1, "files": checksums, "before": before}, indent=1).encode()
    _swap(folder, {SITE_MANIFEST: manifest} | changed, set(our_checksums) - set(files))


def write_single_file(path: Path, content: bytes) -> None:
    """Write one page to `path`. Raise `CommandError` if something that we did not write is there."""
    if path.exists() and not (path.is_file() and GENERATOR_TAG in path.read_bytes()):
        raise _in_the_way(path)
    _swap(path.parent, {path.name: content}, set())


def write_scorm(path: Path, content: bytes) -> None:
    """Write a SCORM package to `path`. Raise `CommandError` if something that we did not write is there."""
    if path.exists() and not _is_our_package(path):
        raise _in_the_way(path)
    _swap(path.parent, {path.name: content}, set())


def _is_our_package(path: Path) -> bool:
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return GENERATOR_TAG in archive.read("index.html")
    return False


def _swap(folder: Path, files: Mapping[str, bytes], stale: set[str]) -> None:
    """Put `files` into `folder` and delete the `stale` ones. If any of that fails, undo it all.

    Everything is first written to a scratch folder, and then only renamed, in the order given. Each file is
    replaced in one step, so even a power cut leaves no page missing or half written.
    """
    with _scratch_folder(folder) as scratch:
        staged = {name: Path(scratch, f"new-{index}") for index, name in enumerate(files)}
        present = [name for name in [*files, *stale] if (folder / name).exists()]
        backups = {name: Path(scratch, f"old-{index}") for index, name in enumerate(present)}
        for name, path in staged.items():
            path.write_bytes(files[name])
        for name, path in backups.items():
            shutil.copy2(folder / name, path)
        begun = []
        with _uninterrupted():
            try:
                for name in [*files, *stale]:
                    begun.append(name)
                    _put(staged.get(name), folder / name)
            except BaseException:
                for name in reversed(begun):
                    with suppress(OSError):
                        _put(backups.get(name), folder / name)
                raise


@contextmanager
def _scratch_folder(folder: Path) -> Iterator[Path]:
    """Make an empty folder inside `folder`, and delete it afterwards. Those of killed runs are deleted first.

    `tempfile` would make a folder that only its owner may read. On Windows a file inherits that, and keeps
    it when it is moved, so that a web server could not read the site.
    """
    for leftover in folder.glob(f"{SCRATCH_PREFIX}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    scratch = folder / f"{SCRATCH_PREFIX}{secrets.token_hex(4)}"
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _put(source: Path | None, target: Path) -> None:
    """Move `source` to `target`, or delete `target` if there is no source."""
    if source is None:
        target.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a request to terminate, for the moment that the renames take."""
    held_signals: list[int] = []
    usual_handlers = {}
    if threading.current_thread() is threading.main_thread():
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            usual_handlers[signal_number] = signal.signal(
                signal_number, lambda number, _frame: held_signals.append(number)
            )
    try:
        yield
    finally:
        for signal_number, handler in usual_handlers.items():
            signal.signal(signal_number, handler)
        for number in held_signals:
            signal.raise_signal(number)

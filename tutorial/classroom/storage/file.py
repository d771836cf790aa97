"""This module reads and writes the SQLite file of a teacher's classes. docs/formats.md describes it."""

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TypeAlias

from tutorial.words.language import _

from .migrations import VERSION, upgraded

APPLICATION_ID = int.from_bytes(b"Cngk")
HEADER = b"SQLite format 3\0"
JOURNAL_MODE_OFFSET = 18  # The byte of the header that says whether the file has a write-ahead log.
USES_WRITE_AHEAD_LOG = b"\2"  # That byte's value if it has one.
SCHEMA = f"""
    BEGIN;
    CREATE TABLE parts (
        class INTEGER, name TEXT, value TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (class, name)
    );
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

# The new text of some parts, by class number and part name. None deletes a part.
Changes: TypeAlias = Mapping[tuple[int, str], str | None]


class StoreError(OSError):
    """The file cannot be used, or a change could not be written. The message says why."""


class _DamagedError(Exception):
    """SQLite can read the file, but it is not as we left it."""


def read_only_uri(path: PurePath) -> str:
    """Return the URI with which SQLite opens a file for reading only.

    SQLite refuses a host in a URI, so the host of \\\\server\\share goes into the path.
    """
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=ro"


class ClassFile:
    """A class file holds named texts, called parts, in numbered classes.

    Only one server at a time can have it open. Opening, reading and writing raise `StoreError` if they fail.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        with self._raising_store_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists():
                self._inspect()
            else:
                self._drop_stale_log()
                self.path.touch(mode=0o600)
            self.connection = sqlite3.connect(self.path, timeout=0)
            try:
                self._set_up()
            except BaseException:
                self.connection.close()
                raise

    def _set_up(self) -> None:
        """Configure the connection, and create the file's table or upgrade its parts if need be."""
        # A write-ahead log outlasts a killed server without waiting for the disk. Only `settle` waits.
        for pragma in (
            "locking_mode = EXCLUSIVE",
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "secure_delete = ON",
            "fullfsync = ON",  # Without these two, a Mac leaves what is written in the drive's cache.
            "checkpoint_fullfsync = ON",
        ):
            self.connection.execute(f"PRAGMA {pragma}")
        (version,) = self.connection.execute("PRAGMA user_version").fetchone()
        if not version:
            self.connection.executescript(SCHEMA)
        elif version < VERSION:
            self._upgrade(version)
        Path(f"{self.path}-shm").unlink(missing_ok=True)  # `_inspect` leaves this file behind.

    def _inspect(self) -> None:
        """Raise an error if the file is not writable, is damaged, is not ours or is from a newer release.

        This only reads the file, so that such a file stays just as it is.
        """
        if not os.access(self.path, os.W_OK) or self.path.is_dir():
            raise StoreError(_("Cannot write to {file}.", file=self.path))
        with self.path.open("rb") as file:
            header = file.read(JOURNAL_MODE_OFFSET + 1)
        if header and not header.startswith(HEADER):
            raise _DamagedError
        if header[JOURNAL_MODE_OFFSET:] != USES_WRITE_AHEAD_LOG:
            self._drop_stale_log()
        with closing(sqlite3.connect(read_only_uri(self.path), uri=True, timeout=0)) as reader:
            application, version, check = (
                reader.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check")
            )
            if not application and not reader.execute("SELECT * FROM sqlite_master").fetchone():
                return
            if application == APPLICATION_ID and version > VERSION:
                raise StoreError(
                    _("{file} is from a newer release. Update Cangkul to open it.", file=self.path)
                )
            if application != APPLICATION_ID or check != "ok":
                raise _DamagedError
            for value, checksum in reader.execute("SELECT CAST(value AS BLOB), checksum FROM parts"):
                if zlib.crc32(value or b"") != checksum:
                    raise _DamagedError

    def _upgrade(self, version: int) -> None:
        """Bring the file's parts up to date from an earlier version.

        The parts and the new version's number go in one transaction, so an upgrade that is cut off changes
        nothing.
        """
        parts = self.connection.execute("SELECT class, name, value FROM parts").fetchall()
        changes = upgraded(version, {(number, name): value for number, name, value in parts})
        self.connection.execute("BEGIN")
        self.connection.execute(f"PRAGMA user_version = {VERSION}")
        self.write(changes)

    def _drop_stale_log(self) -> None:
        """Delete a write-ahead log that was left by a file since deleted, or replaced by a backup.

        SQLite would otherwise play it over this file.
        """
        Path(f"{self.path}-wal").unlink(missing_ok=True)

    @contextmanager
    def _raising_store_errors(self) -> Iterator[None]:
        """Turn any failure of SQLite or of the disk into a `StoreError` that a teacher can act on."""
        try:
            yield
        except StoreError:
            raise
        except (sqlite3.Error, OSError, _DamagedError) as error:
            raise StoreError(self._message_for(error)) from None

    def _message_for(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            return _(
                "{file} is in use. Stop the other class, or name another file with --data.", file=self.path
            )
        if isinstance(error, OSError) or code.startswith(
            ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")
        ):
            return _("Cannot write to {file}. Is the disk full? ({cause})", file=self.path, cause=error)
        if isinstance(error, _DamagedError) or code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return _(
                "{file} is damaged, or is not a class's file. It has been left as it is. Move it away, or name another file with --data.",
                file=self.path,
            )
        return _(
            "{file} cannot be used just now, and has been left as it is. ({cause})",
            file=self.path,
            cause=error,
        )

    def read_in_each_class(self, name: str) -> dict[int, str]:
        """Return the text of the part with that name in each class, by class number."""
        with self._raising_store_errors():
            return dict(self.connection.execute("SELECT class, value FROM parts WHERE name = ?", [name]))

    def read(self, number: int) -> dict[str, str]:
        """Return the text of each part of one class, by name."""
        with self._raising_store_errors():
            return dict(self.connection.execute("SELECT name, value FROM parts WHERE class = ?", [number]))

    def write(self, changes: Changes) -> None:
        """Make these changes in one transaction, so that all of them are made or none."""
        with self._raising_store_errors(), self.connection:
            for (number, name), value in changes.items():
                if value is None:
                    self.connection.execute("DELETE FROM parts WHERE class = ? AND name = ?", [number, name])
                else:
                    row = [number, name, value, zlib.crc32(value.encode())]
                    self.connection.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?)", row)

    def settle(self) -> None:
        """Move the log into the file itself, safe from a power cut. If that fails, the log keeps it all."""
        with suppress(sqlite3.Error):
            self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self.connection.execute("PRAGMA journal_mode = DELETE")
        self.connection.close()

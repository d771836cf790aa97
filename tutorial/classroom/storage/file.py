"""The one SQLite file that holds a teacher's classes. docs/formats.md describes it."""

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

APPLICATION = int.from_bytes(b"Cngk")
HEADER = b"SQLite format 3\0"
JOURNAL_BYTE, HAS_A_LOG = 18, b"\2"  # Where the header says whether a write-ahead log belongs to the file.
SCHEMA = f"""
    BEGIN;
    CREATE TABLE parts (
        class INTEGER, name TEXT, value TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (class, name)
    );
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

Changes: TypeAlias = Mapping[tuple[int, str], str | None]  # By class and name. None deletes a part.


class StoreError(OSError):
    """The file cannot be used, or a change could not be written. The message says why."""


class _DamagedError(Exception):
    """SQLite can read the file, but it is not as we left it."""


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of \\\\server\\share goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=ro"


class ClassFile:
    """Named texts, in numbered classes. Only one server at a time can have the file."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists():
                self._inspect()
            else:
                self._drop_log()
                self.path.touch(mode=0o600)
            self.connection = sqlite3.connect(self.path, timeout=0)
            try:
                self._set_up()
            except BaseException:
                self.connection.close()
                raise

    def _set_up(self) -> None:
        # A write-ahead log outlasts a killed server with no wait for the disk. `settle` waits for it.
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
        Path(f"{self.path}-shm").unlink(missing_ok=True)  # Left by the inspection.

    def _inspect(self) -> None:
        """Read only, so that a file that is damaged, or is not ours, stays just as it is."""
        if not os.access(self.path, os.W_OK) or self.path.is_dir():
            raise StoreError(_("Cannot write to {file}.", file=self.path))
        with self.path.open("rb") as file:
            header = file.read(JOURNAL_BYTE + 1)
        if header and not header.startswith(HEADER):
            raise _DamagedError
        if header[JOURNAL_BYTE:] != HAS_A_LOG:
            self._drop_log()
        with closing(sqlite3.connect(read_only_uri(self.path), uri=True, timeout=0)) as reader:
            application, version, check = (
                reader.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check")
            )
            if not application and not reader.execute("SELECT * FROM sqlite_master").fetchone():
                return
            if application == APPLICATION and version > VERSION:
                raise StoreError(
                    _("{file} is from a newer release. Update Cangkul to open it.", file=self.path)
                )
            if application != APPLICATION or check != "ok":
                raise _DamagedError
            for value, checksum in reader.execute("SELECT CAST(value AS BLOB), checksum FROM parts"):
                if zlib.crc32(value or b"") != checksum:
                    raise _DamagedError

    def _upgrade(self, version: int) -> None:
        """In one transaction with the new version's number, so that one that is cut off changes nothing."""
        parts = self.connection.execute("SELECT class, name, value FROM parts").fetchall()
        changes = upgraded(version, {(number, name): value for number, name, value in parts})
        self.connection.execute("BEGIN")
        self.connection.execute(f"PRAGMA user_version = {VERSION}")
        self.write(changes)

    def _drop_log(self) -> None:
        """It is from a file that was deleted, or replaced by a backup. SQLite would play it over this one."""
        Path(f"{self.path}-wal").unlink(missing_ok=True)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except StoreError:
            raise
        except (sqlite3.Error, OSError, _DamagedError) as error:
            raise StoreError(self._cause(error)) from None

    def _cause(self, error: Exception) -> str:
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

    def in_each(self, name: str) -> dict[int, str]:
        """The part of that name, by class."""
        with self._explained():
            return dict(self.connection.execute("SELECT class, value FROM parts WHERE name = ?", [name]))

    def read(self, number: int) -> dict[str, str]:
        with self._explained():
            return dict(self.connection.execute("SELECT name, value FROM parts WHERE class = ?", [number]))

    def write(self, changes: Changes) -> None:
        """All of them or none."""
        with self._explained(), self.connection:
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

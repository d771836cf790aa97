"""The classes that earlier releases stored."""

import sqlite3
from contextlib import closing

from tests.stored import FOLDER


def stored_class(folder, release):
    """Make a class's file in this folder from tests/stored/class-RELEASE.sql, and return its path."""
    path = folder / "old.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((FOLDER / f"class-{release}.sql").read_text(encoding="utf-8"))
    return path

"""This package writes hands as plain text, and reads them as people type them."""

from .entry import Entry
from .record import Record

__all__ = ["Entry", "Record"]

"""Hands as plain text: writing them, and reading them as people type them."""

from .reader import Entry
from .record import Record

__all__ = ["Entry", "Record"]

"""This package has the only drawing of the cards, and the only still picture of a position."""

from .table import picture, rows_picture

__all__ = ["picture", "rows_picture"]

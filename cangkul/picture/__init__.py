"""The one drawing of the cards, and the one still picture of a position."""

from .table import picture, rows_picture

__all__ = ["picture", "rows_picture"]

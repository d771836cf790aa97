"""The one drawing of the cards, and still pictures of a table."""

from .table import picture, spread_picture

__all__ = ["picture", "spread_picture"]

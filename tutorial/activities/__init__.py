"""This package holds the activities that a page can show. A page reaches them only through `session`."""

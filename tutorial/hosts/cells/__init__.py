"""This package turns a notebook's cells into HTML. A site, the single file and Voilà all use it."""

"""This package holds a teacher's own pages, which need no code: the builder of lessons and the homework page."""

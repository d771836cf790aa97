"""This package shows pupils' marks as one grid and one CSV, whether they came from a live class or from homework."""

"""This package draws a pupil's page and the board. The desk reuses some of their screens."""

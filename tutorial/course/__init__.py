"""This package describes a course: its pages and lessons, our own content, and ways to share a position."""

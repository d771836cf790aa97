"""This package defines steps and lessons, with their file format, their checks, their tasks and their scoring."""

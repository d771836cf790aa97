"""This package makes sheets to print, from the same rules and drills as the course."""

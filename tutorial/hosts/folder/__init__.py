"""This package makes a course from a folder: it reads the notebooks, runs them once, and sees what they hold."""

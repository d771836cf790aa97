"""This package writes a teacher's classes to their file, and reads them back."""

"""Lessons, and the pages that lead round them."""

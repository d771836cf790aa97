"""A step's answers, its marking, and fresh positions like it."""

"""Steps and lessons: what they are, their file, their checks, their tasks, and how they are scored."""

"""From a folder of notebooks to a course: read them, run them once, and see what they hold."""

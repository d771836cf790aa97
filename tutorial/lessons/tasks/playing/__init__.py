"""This package holds the tasks in which the learner plays, with their exercise and their search."""

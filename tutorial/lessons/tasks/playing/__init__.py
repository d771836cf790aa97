"""The tasks in which the learner plays, with their exercise and their search."""

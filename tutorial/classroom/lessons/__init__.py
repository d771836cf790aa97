"""This package runs lessons in a class: on the board, as a question to vote on, or at each pupil's pace."""

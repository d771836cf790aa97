"""What the three kinds of page show: a pupil's, the board and the desk."""

"""Free play, with the coach and the review."""

"""These activities are free play and today's deal, with the coach and the review of a game."""

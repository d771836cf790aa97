"""This package makes every sentence about the game, in the language in use."""

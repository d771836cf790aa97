"""Every sentence about the game, in the language in use."""

"""This package has the only drawing of the cards. It imports nothing else, so that a card can draw itself."""

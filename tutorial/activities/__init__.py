"""All that a table can be. `session` is the one door to them."""

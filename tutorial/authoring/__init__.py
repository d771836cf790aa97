"""From what an author writes in a cell to steps and lessons, with her mistakes caught on the way."""

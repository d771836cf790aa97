"""From a notebook's cells to HTML: the one renderer, for a site, the single file and Voilà."""

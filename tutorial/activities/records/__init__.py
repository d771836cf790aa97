"""A record to step through or to play."""

"""This package adds a live class to the server that `serve` runs: three pages, and a websocket for each."""

"""A live class on the server that `serve` runs: its three pages, and a websocket for each."""

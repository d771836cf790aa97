"""A live class. It knows no socket: `server.py` takes messages, and gives each page its own view."""

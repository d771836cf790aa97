"""A live class. It knows no socket: `hall.py` takes messages, and gives each page its own view."""

"""This package runs a live class.

It knows nothing of sockets: `server.py` takes messages, and gives each page its own view.
"""

"""This package is the `cangkul` command.

Each subcommand is a module with a function `run(arguments)`, and `flags.py` defines the flags of them all.
"""

from .command import main

__all__ = ["main"]

"""The `cangkul` command. Each subcommand is a module with `run(arguments)`, and `flags` has their flags."""

from .command import main

__all__ = ["main"]

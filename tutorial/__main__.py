"""`python -m tutorial` is the `cangkul` command."""

from .cli.command import main

if __name__ == "__main__":
    raise SystemExit(main())

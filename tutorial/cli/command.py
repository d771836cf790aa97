"""Runs a subcommand of `cangkul`, and turns a failure into one line of text."""

import io
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from cangkul import GameError
from tutorial.hosts.errors import CommandError
from tutorial.words.language import use_language
from tutorial.words.refusals import describe

from .flags import parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A Windows code page has no ♥. A file or a pipe gets UTF-8; a terminal gets what it can show.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    arguments = parser().parse_args(argv)
    # This blocks the import of rfc3987_syntax, which takes longer than all the rest of a server's start.
    # jsonschema wants it only to check the "iri" format, which none of Jupyter's schemas uses, and does
    # without it if it is missing.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    with use_language(arguments.lang):
        try:
            status: int = import_module(f".{arguments.command}", __package__).run(arguments)
        except BrokenPipeError:
            return 1
        except (CommandError, GameError, OSError) as error:
            print(describe(error) if isinstance(error, GameError) else error, file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 128 + signal.SIGINT  # A shell gives this status to a command that Ctrl+C has ended.
    return status

"""This module defines the failures that a person at the command line is told of in one line."""

from pathlib import Path

from cangkul import GameError, Record
from tutorial.words.language import _
from tutorial.words.refusals import describe


class CommandError(Exception):
    """A failure whose message is all that the user needs."""


def read_record_file(path: str | Path) -> Record:
    """Read a record from a file. Raise `CommandError`, which names the file, if that cannot be done."""
    try:
        return Record.read(path)
    except OSError as error:
        raise CommandError(
            f"{path}: " + _("The file cannot be read: {cause}.", cause=error.strerror)
        ) from None
    except GameError as error:
        raise CommandError(f"{path}: {describe(error)}") from None

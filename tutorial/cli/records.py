"""Holds what the commands that read records have in common."""

import json
import sys
import unicodedata
from collections.abc import Callable, Sequence

from cangkul import Record
from tutorial.hosts.errors import CommandError, read_record_file


def print_reports(paths: Sequence[str], as_json: bool, report: Callable[[str, Record], str]) -> int:
    """Print a report on each file, and return the exit status.

    A file that is refused does not stop the rest, but makes the status 1.
    """
    status = 0
    for path in paths:
        try:
            print(report(path, read_record_file(path)), flush=True)
        except CommandError as error:
            status = 1
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
            print(without_control_characters(str(error)), file=sys.stderr)
    return status


def without_control_characters(text: str) -> str:
    """Return text from a record with "?" for each control character, which a terminal would obey.

    Line breaks are kept.
    """
    return "".join("?" if unicodedata.category(char) == "Cc" and char != "\n" else char for char in text)

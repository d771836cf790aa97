"""What the commands that read records have in common."""

import json
import sys
import unicodedata
from collections.abc import Callable, Sequence

from cangkul import Record
from tutorial.hosts.errors import CommandError, read_record_file


def for_each(paths: Sequence[str], as_json: bool, report: Callable[[str, Record], str]) -> int:
    """Print a report on each file. One that is refused does not stop the rest."""
    status = 0
    for path in paths:
        try:
            print(report(path, read_record_file(path)), flush=True)
        except CommandError as error:
            status = 1
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
            print(plain(str(error)), file=sys.stderr)
    return status


def plain(text: str) -> str:
    """Text from a record, without the control characters that a terminal would obey."""
    return "".join("?" if unicodedata.category(char) == "Cc" and char != "\n" else char for char in text)

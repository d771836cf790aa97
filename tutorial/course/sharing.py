"""Links to a position or a lesson, and opening whatever was handed out. docs/formats.md has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cangkul import GameError, Record
from cangkul.notation import card_share, fold, tidy
from cangkul.record.typed import MAX_BYTES
from tutorial.lessons.file import MOST_BYTES, as_data, read_lesson
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import _

from .codes import check_version, codes_among, read_deal_code

VERSION = "1"
MODE_LINE = 16  # Bytes that the line before a link's record may take.
WATCH, FIRST_SEAT = "watch", "0"

# In the single file, the name of the page stands between the # and the rest.
_LINK = re.compile(r"(?:^|(?:^|#|%23)/?[^/#]*/|#|%23)v([0-9]{1,6})-([A-Za-z0-9_-]+)")
_LESSON_LINK = re.compile(r"(?:^|[#/]|%23)lesson([0-9]{1,6})-([A-Za-z0-9_-]+)")
_IN_A_SMALL_FILE = re.compile(rb'<meta name="cangkul-lesson" content="([\w-]+)">')
_PART_OF_A_LINK = re.compile(r"://|#|(?:^|/)v[0-9]+-")


class Shared(NamedTuple):
    """A record, and how to open it: `WATCH`, or the index of the seat to play."""

    record: Record
    mode: str


def _packed(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION)).decode().rstrip("=")


def _unpacked(pattern: re.Pattern[str], text: str, most: int) -> bytes | None:
    """None if it is damaged. More than `most` bytes are not unpacked. It may be wrapped or quoted, with other words round it."""
    found = pattern.search(re.sub(r"[\s>\u00ad]", "", tidy(text)))
    if not found:
        return None
    version, letters = found.groups()
    check_version(version, VERSION)
    # Words that followed the link have run into it. No harm: the stream says itself where it ends.
    if len(letters) % 4 == 1:  # No base64 has such a length, so the last letter is one of theirs.
        letters = letters[:-1]
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(letters + "=="), most)
    except zlib.error:
        return None
    return content if inflater.eof or len(content) == most else None  # At the end comes zlib's checksum.


def pack_link(shared: Shared) -> str:
    """What follows # in a link. Browsers never send that part to a server."""
    return f"v{VERSION}-" + _packed(f"{shared.mode}\n{shared.record}")


def _damaged() -> GameError:
    return GameError("This link has been cut short or changed. Ask for it again, or for the record.")


def unpack_link(text: str) -> Shared:
    """Open a link, or its part after #."""
    if (content := _unpacked(_LINK, text, MAX_BYTES + MODE_LINE)) is None:
        raise _damaged()
    mode, _newline, record = content.partition(b"\n")
    if len(record) > MAX_BYTES:
        raise GameError("A record may be at most 1 MB.")
    shared = Shared(Record.parse(record), mode.decode("ascii", "replace"))
    if shared.mode not in modes(shared.record):
        raise _damaged()
    return shared


def pack_lesson(lesson: Lesson) -> str:
    """What follows # in a link to a lesson."""
    return f"lesson{VERSION}-" + _packed(
        json.dumps(as_data(lesson), ensure_ascii=False, separators=(",", ":"))
    )


@lru_cache(maxsize=8)  # Its drills are searched again, which is slow.
def unpack_lesson(text: str) -> Lesson:
    if (content := _unpacked(_LESSON_LINK, text, MOST_BYTES + 1)) is None:
        raise GameError("This link has been cut short or changed. Ask for it again, or for the file.")
    return read_lesson(content, _("Link"))


def lesson_in_file(content: bytes) -> Lesson:
    """A lesson file, or a lesson's small page, which has its link inside."""
    found = _IN_A_SMALL_FILE.search(content)
    return unpack_lesson(found[1].decode()) if found else read_lesson(content, _("The file"))


def modes(record: Record) -> list[str]:
    return [WATCH, *map(str, range(len(record.start.players)))]


def _is_hand(line: str) -> bool:
    return line.startswith("hand ") and card_share(line.partition("#")[0].partition(":")[2]) > 0


def read_anything(text: str) -> Shared:
    """A record, a whole link or a deal code, as pasted."""
    lines = [fold(line) for line in text.splitlines()]
    if any(_is_hand(line) for line in lines):
        return Shared(Record.parse(text), WATCH)
    if codes := codes_among(" ".join(lines)):
        with suppress(GameError):
            return Shared(read_deal_code(codes[-1]), FIRST_SEAT)
    if _PART_OF_A_LINK.search(" ".join(lines).strip()):
        return unpack_link(text)
    if len([line for line in lines if line]) > 1 and not codes:
        return Shared(Record.parse(text), WATCH)
    return Shared(read_deal_code(codes[-1] if codes else text), FIRST_SEAT)


def link(page: str, shared: Shared) -> str:
    """`page` is the address of the page that opens links. In the single file it has a # already."""
    return f"{page}{'/' if '#' in page else '#'}{pack_link(shared)}"

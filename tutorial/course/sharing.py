"""Makes links to a position or a lesson, and opens whatever was handed out.

docs/formats.md has the format.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from cangkul import GameError, Record
from cangkul.cards import card_fraction
from cangkul.notation import fold, tidy
from cangkul.record.typed import MAX_BYTES
from tutorial.lessons.editions import edition_code
from tutorial.lessons.file import MOST_BYTES, as_data, read_lesson
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import _, language

from .codes import check_version, codes_among, read_deal_code

VERSION = "2"
MAX_MODE_LINE_BYTES = 16  # The mode is on a line of its own, before a link's record.
WATCH, FIRST_SEAT = "watch", "0"

# In the single file, the name of the page stands between the # and the rest.
_LINK = re.compile(r"(?:^|(?:^|#|%23)/?[^/#]*/|#|%23)v([0-9]{1,6})-([A-Za-z0-9_-]+)")
_LESSON_LINK = re.compile(r"(?:^|[#/]|%23)lesson([0-9]{1,6})-([A-Za-z0-9_-]+)")
_LESSON_META_TAG = re.compile(rb'<meta name="cangkul-lesson" content="([\w-]+)">')
_PART_OF_A_LINK = re.compile(r"://|#|(?:^|/)v[0-9]+-")
# A chat may take "__" for italics, make a dash of "--", or leave a last "-" out of a link. So since version 2,
# each of these characters of base64 is written as a "0" and its index here.
_ESCAPED = "0-_"
_ESCAPES = {ord(character): f"0{index}" for index, character in enumerate(_ESCAPED)}


class Shared(NamedTuple):
    """This holds a record and the `mode` in which to open it: `WATCH`, or the index of the seat to play."""

    record: Record
    mode: str


def _packed(text: str) -> str:
    """Return a text compressed, and then encoded in letters and digits alone."""
    compressed = zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION)
    return urlsafe_b64encode(compressed).decode().rstrip("=").translate(_ESCAPES)


def _unpacked(pattern: re.Pattern[str], text: str, max_bytes: int) -> bytes | None:
    """Return the content of the link that `pattern` finds in a text, or None if it is missing or damaged.

    At most `max_bytes` are unpacked. The link may be wrapped or quoted, with other words round it.
    """
    match = pattern.search(re.sub(r"[\s>\u00ad]", "", tidy(text)))
    if not match:
        return None
    version, letters = match.groups()
    if version != "1":
        check_version(version, VERSION)
        letters = re.sub("0([012])", lambda escape: _ESCAPED[int(escape[1])], letters)
    # Words that followed the link may have run into it. That does no harm, since the stream marks its end.
    if len(letters) % 4 == 1:  # No base64 has such a length, so the last letter is from those words.
        letters = letters[:-1]
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(letters + "=="), max_bytes)
    except zlib.error:
        return None
    # zlib's checksum comes at the end, so a stream that stops short of it cannot be trusted.
    return content if inflater.eof or len(content) == max_bytes else None


def pack_link(shared: Shared) -> str:
    """Return what follows # in a link to a position. Browsers never send that part to a server."""
    return f"v{VERSION}-" + _packed(f"{shared.mode}\n{shared.record}")


def _damaged_link_error() -> GameError:
    return GameError("This link has been cut short or changed. Ask for it again, or for the record.")


def unpack_link(text: str) -> Shared:
    """Read a link to a position, or its part after #, or raise `GameError`."""
    if (content := _unpacked(_LINK, text, MAX_BYTES + MAX_MODE_LINE_BYTES)) is None:
        raise _damaged_link_error()
    mode, _newline, record = content.partition(b"\n")
    if len(record) > MAX_BYTES:
        raise GameError("A record may be at most 1 MB.")
    shared = Shared(Record.parse(record), mode.decode("ascii", "replace"))
    if shared.mode not in modes(shared.record):
        raise _damaged_link_error()
    return shared


def pack_lesson(lesson: Lesson) -> str:
    """Return what follows # in a link to a lesson."""
    return f"lesson{VERSION}-" + _packed(
        json.dumps(as_data(lesson), ensure_ascii=False, separators=(",", ":"))
    )


@lru_cache(maxsize=8)  # Reading a lesson searches its drills again, which is slow.
def unpack_lesson(text: str) -> Lesson:
    """Read a link to a lesson, or its part after #."""
    return read_lesson(_linked_file(text), _("Link"))


def _linked_file(text: str) -> bytes:
    if (content := _unpacked(_LESSON_LINK, text, MOST_BYTES + 1)) is None:
        raise GameError("This link has been cut short or changed. Ask for it again, or for the file.")
    return content


def linked_edition(text: str) -> str:
    """Return the code of the edition that a link leads to, or "" if it names no ids. This is quick, and checks no step."""
    content = _linked_file(text)
    try:
        data = json.loads(content)
        return edition_code(data["id"], (step["id"] for step in data["steps"]))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return ""


def is_lesson_link(text: str) -> bool:
    """Return whether a text has a link to a lesson, whole or not.

    A record that merely mentions such a link does not count.
    """
    return bool(_LESSON_LINK.search("".join(text.split()))) and not any(
        _is_hand(fold(line)) for line in text.splitlines()
    )


def is_lesson_file(content: bytes) -> bool:
    """Return whether a file is a lesson's small page, or begins as a lesson file's JSON does.

    The JSON may be in UTF-8 or UTF-16.
    """
    return bool(_LESSON_META_TAG.search(content)) or content.lstrip(
        b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
    ).startswith(b"{")


def lesson_in_file(content: bytes) -> Lesson:
    """Read the lesson in a lesson file, or in the small HTML page that has a lesson's link inside."""
    match = _LESSON_META_TAG.search(content)
    return unpack_lesson(match[1].decode()) if match else read_lesson(content, _("The file"))


def modes(record: Record) -> list[str]:
    """Return the modes in which a record can be opened: to watch, or to play any one of its seats."""
    return [WATCH, *map(str, range(len(record.start.players)))]


def _is_hand(line: str) -> bool:
    return line.startswith("hand ") and card_fraction(line.partition("#")[0].partition(":")[2]) > 0


def read_anything(text: str) -> Shared:
    """Read pasted text as a record, a whole link or a deal code, whichever it looks like."""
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
    """Return a whole link to a position.

    `page` is the address of the page that opens links. In the single file, that address has a # already.
    """
    return f"{page}{'/' if '#' in page else '#'}{pack_link(shared)}"


def homework_page(notebook: str, fragment: str = "") -> str:
    """Return the end of a link that opens a page of a site as homework, from the name of the page's file onward."""
    # English is only the default, so a link made in English leaves each pupil her own language.
    query = "?homework" + ("" if language() == "en" else f"&lang={language()}")
    name = quote(notebook).replace("_", "%5F").replace("~", "%7E")  # A chat may take these for markup.
    return f"{name}.html{query}" + (f"#{fragment}" if fragment else "")


def site_of(address: str) -> str:
    """Return the address of the published site that has the page at `address`, or "" if it is on none."""
    parts = urlsplit(address)
    is_on_a_site = parts.scheme in ("http", "https") and parts.path.endswith(".html") and not parts.fragment
    return re.sub(r"[^/]*$", "", address.partition("?")[0], count=1) if is_on_a_site else ""

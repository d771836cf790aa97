"""Hand-in lines, made from docs/formats.md alone. A browser test holds them equal to the page's own."""

import json
import unicodedata
from collections.abc import Sequence
from zlib import crc32

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
NOON = 1_798_200_000


def digits(value: int, length: int) -> str:
    return "".join(ALPHABET[value // 32**place % 32] for place in reversed(range(length)))


def code(lesson_id: str, steps: dict[str, tuple[str, int]], name: str, learner: int, time: int = NOON) -> str:
    edition = digits(crc32(lesson_id.encode()), 6) + digits(crc32(" ".join(steps).encode()), 5)
    head = text = f"CK1{digits(len(steps), 2)}{digits(learner, 8)}{edition}{digits(time, 7)}"
    for place, (letters, stars) in enumerate(steps.values()):
        value = (
            4 * sum((" rshavu".index(letter)) * 7**count for count, letter in enumerate(letters[:4])) + stars
        )
        text += digits(value ^ crc32(f"{head}{place}".encode()), 3)
    plain = "".join(
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char)[0] in "LN"
    )
    return text + digits(crc32((text + plain).encode()), 6)


def sent(*lines: tuple[str, str], editions: Sequence[str] = (), links: Sequence[str] = ()) -> str:
    """The action with which a page sends what it has found. Each line is a name and a code."""
    found = [{"title": "Garut", "name": name, "code": each, "fault": ""} for name, each in lines]
    return "found " + json.dumps({"lines": found, "links": links, "editions": editions})


def as_sent(name: str, code: str, title: str = "Garut") -> str:
    return f"Cangkul «{title}» «{name}» {code}"

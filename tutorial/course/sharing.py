"""Handing a position out: share links, and deal codes for the blackboard. docs/formats.md has both formats."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from cangkul import Game, GameError, Record, Rules
from cangkul.notation import card_share, fold, tidy
from cangkul.record.typed import MAX_BYTES

VERSION = "1"
WATCH = "watch"

_GAMES = {"C": "cangkul", "B": "burro", "F": "burro-40", "D": "burro-deitado", "E": "burro-em-pe"}
_OPTIONS: dict[str, tuple[str, object]] = {
    "P": ("play_on", True), "S": ("pickup", "casual"), "T": ("pickup", "at-once"),
    "J": ("joker", "anytime"), "V": ("joker", "void"), "W": ("joker", "forced"),
}  # fmt: skip
_CHECK_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # 23 of them, a prime, with none that looks like a digit.
_CODE = re.compile(r"([0-9])([A-Z])([0-9])([A-Z]{0,3})-?(0|[1-9][0-9]{0,8})([A-Z])")
_CODE_AMONG_WORDS = re.compile(r"(?<![\w-])[0-9][A-Z][0-9][A-Z]{0,3}[ ‐-―−-]*[0-9]+[A-Z](?![\w-])")
_LINK = re.compile(r"(?:^|#|%23|19-open/)v([0-9]{1,6})-([A-Za-z0-9_-]+)")
_PART_OF_A_LINK = re.compile(r"://|#|19-open|^v[0-9]+-")


class Shared(NamedTuple):
    """A record, and how to open it: `WATCH`, or the index of the seat to play."""

    record: Record
    mode: str


def pack_link(shared: Shared) -> str:
    """What follows # in a link. Browsers never send that part to a server."""
    packed = zlib.compress(f"{shared.mode}\n{shared.record}".encode(), 9)
    return f"v{VERSION}-{urlsafe_b64encode(packed).decode().rstrip('=')}"


def _damaged() -> GameError:
    return GameError("This link has been cut short or changed. Ask for it again, or for the record.")


def unpack_link(text: str) -> Shared:
    """Open a link, or its part after #. It may be wrapped or quoted, with other words round it."""
    found = _LINK.search(re.sub(r"[\s>\u00ad]", "", tidy(text)))
    if not found:
        raise _damaged()
    version, letters = found.groups()
    _check_version(version)
    # Words that followed the link have run into it. No harm: the stream says itself where it ends.
    packed = urlsafe_b64decode(letters[: -1 if len(letters) % 4 == 1 else None] + "==")
    inflater = zlib.decompressobj()
    try:
        mode, _, record = inflater.decompress(packed, MAX_BYTES + 16).partition(b"\n")
    except zlib.error:
        raise _damaged() from None
    if len(record) > MAX_BYTES:
        raise GameError("A record may be at most 1 MB.")
    if not inflater.eof:  # At the end comes zlib's checksum.
        raise _damaged()
    shared = Shared(Record.parse(record), mode.decode("ascii", "replace"))
    if shared.mode not in modes(shared.record):
        raise _damaged()
    return shared


def modes(record: Record) -> list[str]:
    return [WATCH, *map(str, range(len(record.start.players)))]


def _check_version(version: str) -> None:
    if version != VERSION:
        raise GameError(
            "This link or code is in version {version} of its format. Check it, or use a newer release of Cangkul.",
            version=version,
        )


def _check_letter(body: str) -> str:
    return _CHECK_LETTERS[sum(place * int(char, 36) for place, char in enumerate(body, 1)) % 23]


def deal_code(rules: Rules, players: int, seed: int) -> str:
    game = next(letter for letter, name in _GAMES.items() if name == rules.game)
    options = "".join(letter for letter, option in _OPTIONS.items() if option in rules.options.items())
    head = f"{VERSION}{game}{players}{options}"
    return f"{head}-{seed}{_check_letter(f'{head}{seed}')}"


def read_deal_code(text: str) -> Shared:
    found = _CODE.fullmatch(re.sub(r"[\s_.‐-―−]", "", fold(text)).upper())
    if not found or found[6] != _check_letter("".join(found.groups()[:5])):
        raise GameError("That is not a deal code, or it has a slip in it. Check each letter and digit.")
    version, game, players, letters, seed, _ = found.groups()
    _check_version(version)
    if game not in _GAMES or not set(letters) <= set(_OPTIONS):
        raise GameError("That is not a deal code, or it has a slip in it. Check each letter and digit.")
    options = dict(_OPTIONS[letter] for letter in letters)
    return Shared(Record.from_game(Game.deal(_GAMES[game], int(players), seed, lead=None, **options)), "0")


def _is_hand(line: str) -> bool:
    return line.startswith("hand ") and card_share(line.partition("#")[0].partition(":")[2]) > 0


def read_anything(text: str) -> Shared:
    """A record, a whole link or a deal code, as pasted."""
    lines = [fold(line) for line in text.splitlines()]
    if any(_is_hand(line) for line in lines):
        return Shared(Record.parse(text), WATCH)
    if codes := _CODE_AMONG_WORDS.findall(" ".join(lines).upper()):
        with suppress(GameError):
            return read_deal_code(codes[-1])
    if _PART_OF_A_LINK.search(" ".join(lines).strip()):
        return unpack_link(text)
    if len([line for line in lines if line]) > 1 and not codes:
        return Shared(Record.parse(text), WATCH)
    return read_deal_code(codes[-1] if codes else text)


def link(page: str, shared: Shared) -> str:
    """`page` is the address of the page that opens links. In the single file it has a # already."""
    return f"{page}{'/' if '#' in page else '#'}{pack_link(shared)}"


def works_elsewhere(address: str) -> bool:
    """Whether another device could open this address."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    host = parts.hostname or ""
    if parts.scheme not in ("http", "https") or host == "localhost" or host.endswith(".localhost"):
        return False
    try:
        return not (ip_address(host).is_loopback or ip_address(host).is_unspecified)
    except ValueError:
        return bool(host)

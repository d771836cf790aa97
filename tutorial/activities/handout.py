"""This module offers the ways to hand a position to a class: a link, a QR code, a deal code and a file."""

import json
import re

from cangkul import Game, Record
from tutorial.course.codes import can_hold_seed, code_of
from tutorial.course.in_use import course
from tutorial.course.script import Script
from tutorial.course.sharing import WATCH, Shared, link
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.qr import MOST_QR_CHARACTERS, qr_code, works_elsewhere
from tutorial.screen.screen import Control
from tutorial.words.language import _


def download(record: Record | str) -> Control:
    """Return the button that saves a record as a file."""
    return Control("download", _("Save the record"), effect="download", file=("hand.txt", str(record)))


def offers(record: Record, seed: str) -> list[Block]:
    """Return the buttons that make links, and the deal code for that seed or the reason why there is none."""
    opener = next((page.notebook for page in course().pages if page.opens_links), None)
    if not opener:  # A teacher's course may have no page that could open them.
        return []
    start = record.start
    links = [Control(f"share {WATCH}", _("Link to step through"), effect="send-address", lesson=opener)]
    links += [
        Control(f"share {seat}", _("Link to play as {name}", name=name), effect="send-address", lesson=opener)
        for seat, name in enumerate(start.players)
    ]
    parts: list[Block] = [blocks.buttons(*links)]
    if code := code_of(start, seed):
        label = _("Deal code for the blackboard. Pupils type it on the page “Open”.")
        parts.append(blocks.fields(blocks.field("code", label, code, "copy")))
    else:
        parts.append(blocks.text("note", _why_no_code(seed)))
    return parts


def _why_no_code(seed: str) -> str:
    if not can_hold_seed(seed):
        return _(
            "For a deal code, the seed must be a number such as 42, with up to nine digits and no 0 in front."
        )
    return _(
        "A deal code is only for the cards and the first lead as the seed deals them. Hand out a link instead."
    )


def notebook_cell(game: Game, title: str) -> Block:
    """Return a field with a position as Python code, for a lesson's author to copy."""
    words = title or _("Look at the table.")
    code = (
        "from cangkul import Game\nfrom tutorial import show\n\n"
        f"position = {game!r}\n\n"
        f"show({words!r}, position)"
    )
    return _code_field(code)


def annotated_cell(record: Record) -> Block:
    """Return a field with Python code that plays a whole record, from the seat that it asks first."""
    # JSON's escapes are Python's too, so no quotation mark or backslash in a note can end the text.
    text = "".join(json.dumps(line, ensure_ascii=False)[1:-1] + "\n" for line in str(record).splitlines())
    seat = f", seat={Script(record).usual_seat!r}" if record.questions else ""
    return _code_field(f'from tutorial import annotated_hand\n\nannotated_hand("""\n{text}"""{seat})')


def _code_field(code: str) -> Block:
    label = _("Paste this into a notebook. “Write your own lesson” shows how to go on.")
    return blocks.fields(blocks.field("cell", label, code, "copy-lines"))


def shared_link(page: str, shared: Shared) -> list[Block]:
    """Return the blocks that show a link to a record, with its QR code or the reason why there is none.

    `page` is the address of the page that will open the link.
    """
    # English is only the default, so it is left out of the link and each pupil gets their own language.
    page = re.sub(r"\?lang=en(?=#|$)", "", page)
    address = link(page, shared)
    parts: list[Block] = [blocks.fields(blocks.field("link", _("Link"), address, "copy"))]
    if not works_elsewhere(page):
        warning = _(
            "This address works only on this computer. For other devices, hand out the deal code or the saved record instead."
        )
        return [blocks.text("bad", warning), *parts]
    if len(address) > MOST_QR_CHARACTERS:
        return [
            *parts,
            blocks.text(
                "note", _("This record is too long for a QR code. Hand out the link or the saved record.")
            ),
        ]
    return [*parts, qr_code(address)]

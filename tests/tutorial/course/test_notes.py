"""What the notes of the course's hands claim is checked against the position."""

import re

import pytest

from cangkul import Record
from tests.support.activities import Page
from tutorial.course.content import HANDS
from tutorial.course.script import load_script, shipped_names

NUMBERS = {
    word: n
    for n, word in enumerate(
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    )
}
COUNT, SUIT = "|".join(NUMBERS), "spade|heart|club|diamond|sword|cup|coin"
WHO = r"\b([Yy]ou|Budi|Dewi|Eko|[ABCD])"


def claims(note, game):
    """Each claim found in a note, and whether it holds."""
    hands = game.hands | {"You": game.hands.get("Sari"), "you": game.hands.get("Sari")}
    for found in re.finditer(rf"{WHO} (?:has|have|holds?) ({COUNT}) ({SUIT}|card)s?\b", note):
        who, count, suit = found.groups()
        yield found[0], sum(suit in ("card", card.suit[:-1]) for card in hands[who]) == NUMBERS[count]
    for found in re.finditer(rf"{WHO} is out\b", note):
        yield found[0], found[1] in game.out
    for found in re.finditer(r"[Tt]he stock is empty", note):
        yield found[0], not game.stock
    for found in re.finditer(rf"({COUNT}) cards are left in the stock", note):
        yield found[0], len(game.stock) == NUMBERS[found[1]]
    for found in re.finditer(r"Your (\w+[♠♥♦♣])", note):
        yield found[0], found[1].translate(str.maketrans("♠♥♦♣", "SHDC")) in map(str, hands["You"])


def all_claims(record):
    game = record.game(0)
    for entry in record.entries:
        yield from claims(entry.intro, game)
        game.play(entry.move)
        yield from claims(entry.note, game)
    yield from claims(record.closing, game)


@pytest.mark.parametrize("name", shipped_names())
def test_the_notes_are_true(name):
    checked = list(all_claims(load_script(name).record))
    assert checked or not any(entry.note for entry in load_script(name).record.entries)
    assert not [claim for claim, holds in checked if not holds]


def test_a_false_note_is_caught():
    record = Record.parse("hand A: 3H 4H\nhand B: 2C\nmoves:\nA 3H # B has no clubs.")
    assert list(all_claims(record)) == [("B has no clubs", False)]


@pytest.mark.parametrize("name", HANDS)
def test_each_hand_can_be_played_to_its_end_by_its_hints(name):
    page = Page("shelf").do(f"goto {name}")
    while not page.stars:
        page.do("hint", "next") if "hint" in page.offered else page.do("next")
    assert page.log[-1] == f"play {load_script(name).record.entries[-1].move}"
    assert "Sari" in load_script(name).record.game().out

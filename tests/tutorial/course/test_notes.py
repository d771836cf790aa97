"""What the notes of the course's hands claim is checked against the position."""

import re

import pytest

import tutorial
from cangkul import Game, Record
from cangkul.strategy import advise
from tests.support.activities import Page
from tutorial.actions.coaching import cost
from tutorial.actions.which_move import action_of
from tutorial.course.content import BOOK, HANDS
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


def claims_in(line, game):
    for entry in line:
        yield from claims(entry.intro, game)
        for variation in entry.variations:
            yield from claims_in(variation, game.copy())
        game.play(entry.move)
        yield from claims(entry.note, game)


def all_claims(record):
    yield from claims_in(record.entries, record.game(0))
    yield from claims(record.closing, record.game())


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


def choices_in(record):
    for ply, entry in enumerate(record.entries):
        game = record.game(ply)
        if ply >= record.begin and entry.player == "Sari" and len(game.legal_moves()) > 1:
            yield game, entry


def test_the_book_is_twelve_real_deals_with_fifty_questions_and_two_losses():
    records = tutorial.book()
    for record in records:
        seed = int(re.search(r"\d+", record.remarks)[0])
        assert record.start == Game.deal(players=record.start.players, seed=seed).start
        assert record.game().is_over and record.closing
        for entry in (record.entries[ply] for ply in record.questions):
            assert entry.intro and entry.note and any(line[0].mark == "?" for line in entry.variations)
            assert all(line[-1].note for line in entry.variations)
    assert len(records) == 12 and sum(len(record.questions) for record in records) >= 50
    assert sum(record.game().winner != "Sari" for record in records) >= 2


@pytest.mark.slow
@pytest.mark.parametrize("name", BOOK)
def test_just_the_marked_mistakes_have_a_cost(name):
    for game, entry in choices_in(load_script(name).record):
        advice = advise(game, 1000)
        for first in (entry, *(line[0] for line in entry.variations)):
            assert bool(cost(advice, first.move)) == (first.mark == "?"), (game.ply, first)


@pytest.mark.parametrize("name", BOOK)
def test_each_game_of_the_book_earns_all_its_stars_by_its_main_line(name):
    page, record = Page("annotated", record=name), load_script(name).record
    while name not in page.stars:
        made = record.begin + sum(action != "next" for action in page.log)
        page.do("next" if "next" in page.offered else action_of(record.entries[made].move))
    assert list(page.stars.values()) == [3] * (len(record.questions) + 1)


def test_a_hint_never_offers_a_weak_move_of_the_notes_as_good():
    moves = [f"play {entry.move}" for entry in load_script("dry-stock").record.entries[:12]]
    page = Page("annotated", moves, record="dry-stock").do("hint")
    assert page.said("ask") == "The coach prefers K♣. The notes go on with Q♠."
    assert page.cards("Sari", "lit") == ["KC"]
    assert "finds your move at least as good" in page.do("play KC").said()
    assert "6♦: the coach gives you a chance of 0%" in page.do("script", "play 6D").said()

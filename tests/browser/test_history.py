"""The tricks so far, in a plain page whose every question to Python is counted."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cangkul import Record, Rules
from tests.support.browser.table import open_table
from tests.support.tables import random_game

HISTORY, BUTTON = '[data-zone="history"]', '[data-action="history"]'


@pytest.fixture
def long_game():
    """A record that begins after many tricks, at a bot's turn, and the cards of the last trick that has ended."""
    game = random_game(Rules.of(), 4, 3, 35)
    while game.trick or game.turn == "A":
        game.play(game.legal_moves()[0])
    record = replace(Record.from_game(game), begin=game.ply)
    return {"kind": "annotated", "record": str(record), "seat": "A"}, game.tricks[-1].cards


def test_one_tap_shows_the_last_trick_on_a_phone_while_the_bots_wait(visit, tmp_path, long_game):
    description, last_cards = long_game
    learner = visit(360, 640, has_touch=True, brisk=False)
    page = learner.page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    asked = open_table(learner, tmp_path, description)
    page.tap(BUTTON)
    page.keyboard.press("ArrowRight")
    page.clock.run_for(10_000)
    assert asked == []
    for card in last_cards:
        expect(page.locator(f'{HISTORY} [data-card="{card}"]').first).to_be_in_viewport(ratio=1)
    expect(page.locator(HISTORY).get_by_role("group", name="D", exact=True)).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(HISTORY)).to_have_count(0)
    page.clock.run_for(1000)
    page.evaluate("0")  # This lets the page's question through.
    assert asked[:1] == ["next"]


def test_a_double_tap_neither_shuts_it_nor_plays_a_card_under_it(visit, tmp_path):
    record = "hand A: KH 2S 3S\nhand B: 4H 5S 6S\nbegin: 2\nmoves:\nA KH\nB 4H"
    learner = visit(360, 640, brisk=False)
    asked = open_table(learner, tmp_path, {"kind": "annotated", "record": record, "seat": "A"})
    card, before = learner.middle('[data-send="play 2S"]'), learner.status.inner_text()
    for shutting_point in (lambda: learner.middle('[data-action="close-history"]'), lambda: (2, 2)):
        learner.double_tap(BUTTON)
        expect(learner.page.locator(HISTORY)).to_be_visible()
        learner.tap_at(shutting_point(), card, gap=50).ready()
        expect(learner.page.locator(HISTORY)).to_have_count(0)
    assert (asked, learner.status.inner_text()) == ([], before)

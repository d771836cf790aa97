"""Each house rule, from one end of the tutorial to the other."""

import re

from cangkul import Game, Record, Rules
from tests.tutorial.driver import Page
from tutorial.cli import main
from tutorial.hosts.notebook import free_play


def record_of(editor):
    return Record.parse(editor.fields["record"]["value"])


def printed(*settings):
    html = Page("printing").do(*(f"set {each}" for each in settings)).view["below"][0]["html"]
    return re.sub("<[^>]*>", " ", html.partition("</defs>")[2])


def test_the_size_of_a_hand_in_the_editor_a_deal_code_and_a_link():
    page = Page("editor").do("set hand_size 5")
    assert record_of(page) == Record.from_game(Game.deal(players=3, seed=1, hand_size=5))
    assert page.fields["code"]["value"].startswith("1C3H05-1")
    for handed_out in ("code", "link"):
        page.do("share 0 https://example.org/19-open.html")
        assert len(Page("opener").do(f"load {page.fields[handed_out]['value']}").cards("A")) == 5


def test_the_editor_keeps_cards_that_were_moved_and_says_when_the_pack_is_too_small():
    page = Page("editor").do("set players 5", "set hand_size 13")
    assert "at most 4 players" in page.said("bad") and record_of(page).start.rules == Rules.of()
    moved = record_of(page.do("pick 2S", "put 6")).start.hands
    assert record_of(page.do("set hand_size 13")).start.hands == moved
    assert "at most 4 players" in page.do("deal").said("bad")


def test_free_play_seats_only_as_many_as_the_pack_supplies_and_says_so():
    page = Page("play").do("set seats 6", "set hand_size 13")
    assert "only 4 players" in page.said("bad") and page.fields["seats"]["options"][-1][0] == "4"
    assert len(page.do("start").cards("A")) == 13 and page.view["title"] == "Cangkul · 13 cards each"
    assert not Page(**free_play(hand_size=13)._description).said("bad")


def test_the_size_of_a_hand_on_paper_and_at_the_command_line(capsys):
    assert re.search("For 2 to 5 players.*Deal 9 cards each", printed("hand_size 9"))
    assert "players get 9 each" in printed("sheet worksheet", "hand_size 9")
    assert main(["simulate", *["random"] * 5, "--hand-size", "11"]) == 1
    assert "at most 4 players" in capsys.readouterr().err

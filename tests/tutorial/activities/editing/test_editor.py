from base64 import b64encode
from random import Random

import pytest

from cangkul import Game, Record
from tests.support.activities import Page
from tutorial.course.sharing import Shared, pack_link, read_anything

TEXT = "hand Ana: 3H 9S\nhand Bo: 5H 4C\nmoves:\nAna 3H # Low first.\nBo 5H # Bo must follow.\n"


def text(page):
    return page.fields["record"]["value"]


def editor():
    return Page("editor").do(f"set record {TEXT}")


def test_typing_changes_the_table_and_is_kept_as_typed():
    page = editor()
    assert [card["code"] for card in page.table["rows"][0]["cards"]] == ["9S", "3H"]
    assert text(page) == TEXT


def test_an_impossible_position_is_explained_and_the_table_cannot_write_over_it():
    page = editor().do(f"set record {TEXT}Ana 2C")
    assert "Line 6: It is Bo's turn" in page.said("bad")
    assert page.send("deal")["error"] == "refused"
    assert text(Page("editor", page.log)) == text(page.do("revert", "undo")) == f"{TEXT}Ana 2C"


def test_moves_that_no_longer_fit_are_kept_as_comments_with_their_notes():
    page = editor().do("pick 5H", "put 2")
    assert "stock: 5H" in text(page) and "# Bo 5H # Bo must follow." in text(page)
    assert "kept as comments" in page.said()
    assert text(page.do("undo")) == TEXT


@pytest.mark.parametrize(
    ("actions", "words"),
    [(["set name1 ana"], "used twice"), (["pick 3H", "put 3", "pick 9S", "put 3"], "Ana has no cards")],
)
def test_a_change_that_cannot_be_is_explained(actions, words):
    assert words in editor().do(*actions).said("bad")


def test_playing_naming_and_noting():
    page = editor().do("set name1 Bob Lee", "goto 2", "play 9S")
    assert "does not hold the 9♠" in page.said("bad")
    entries = Record.parse(text(page.do("play 4C", "set note Out!"))).entries
    assert [(entry.player, entry.note) for entry in entries] == [
        ("Ana", "Low first."),
        ("Bob Lee", "Bo must follow."),
        ("Bob Lee", "Out!"),
    ]


@pytest.mark.parametrize("change", [["pick 5H", "put 2"], ["deal"], ["goto 0", "play 9S"]])
def test_discarded_moves_never_reach_the_pupils(change):
    page = editor().do(*change, "share watch https://example.org/19-open.html?lang=en")
    assert "Bo must follow" in text(page)
    address, _, fragment = page.fields["link"]["value"].partition("#")
    assert address == "https://example.org/19-open.html"
    assert "Bo must follow" not in str(read_anything(fragment).record)
    assert "Bo 5H" not in Page("walkthrough", record=text(page)).do(f"goto {int(change != ['deal'])}").said()


def test_starting_afresh_can_be_undone():
    page = editor().do("set title Monday", "afresh")
    assert text(page) == text(Page("editor")) and "afresh" not in page.offered
    assert "Monday" in text(page.do("undo"))


@pytest.mark.parametrize("field", ["title", "name0", "record"])
def test_slow_typing_is_one_step_of_undo(field):
    page = editor().do("pick 4C", "put 0")
    moved = text(page)
    for length in range(1, 20):
        page.do(f"set {field} " + (moved + "#" if field == "record" else "") + "x" * length)
    assert text(page.do("undo")) == moved
    assert text(page.do("undo")) == TEXT


def test_three_records_of_the_largest_size_can_be_loaded_one_after_another():
    page = Page("editor")
    for letter in "abc":
        large = f"{TEXT}# {letter * (999_990 - len(TEXT))}"
        assert text(page.do(f"set file {b64encode(large.encode()).decode()}")) == large


def test_another_link_does_not_cost_the_hand_in_play_and_the_same_link_goes_on_with_it():
    one, other = (pack_link(Shared(Record.from_game(Game.deal(seed=seed)), "0")) for seed in (7, 8))
    page = Page("opener").do(f"open {one}", "play AS")
    played = page.log
    assert page.do(f"open {one}").log == played
    assert "You lead the A♠" in page.do(f"open {other}", "undo game").said()


def test_a_deal_code_is_offered_only_while_it_is_true():
    page = Page("editor").do("set game burro", "set seed 55", "set players 5")
    assert read_anything(page.fields["code"]["value"]).record.game().hands == Game.deal("burro", 5, 55).hands
    assert "code" not in page.do("set lead 1").fields


def test_a_link_comes_with_a_qr_code_where_another_device_could_use_it():
    page = editor().do("share 1 https://example.org/19-open.html")
    assert page.view["below"][-1]["kind"] == "qr"
    opened = Page("opener").do("open " + page.fields["link"]["value"].partition("#")[2])
    assert (opened.cards("Bo"), opened.cards("Ana")) == (["5H", "4C"], None)


def test_a_covered_hands_dig_is_not_named_to_the_class():
    page = Page("walkthrough", record="long-dig").do("goto 2", "present")
    assert "8♠" in page.said()
    assert "8♠" not in page.do("cover Budi").said() and "8S" not in str(page.view)


@pytest.mark.parametrize("kind", ["editor", "play", "printing", "shelf"])
def test_whatever_is_pressed_or_chosen_is_accepted_and_survives_a_reload(kind):
    page, rng = Page(kind), Random(kind)
    for _ in range(250):
        chosen = page.choosable(rng)
        pressed = [
            action
            for action in page.offered
            if action != "hint" and (action != "leave" or rng.random() < 0.05)
        ]
        page.do(rng.choice(chosen if chosen and (not pressed or rng.random() < 0.3) else pressed))
        assert Page(kind, page.log).log == page.log


@pytest.mark.parametrize("rule", ["anytime", "void", "forced"])
def test_a_joker_rule_on_a_fresh_deal_deals_the_joker_too_and_keeps_a_deal_code(rule):
    page = Page("editor").do(f"set joker {rule}")
    assert "JK" in text(page) and not page.table["rows"][-1]["cards"] and not page.said("bad")
    assert (
        read_anything(page.fields["code"]["value"]).record.game().hands
        == Record.parse(text(page)).game().hands
    )


def test_among_arranged_cards_the_joker_goes_under_the_stock():
    assert "stock: 2D JK" in text(editor().do("pick 2D", "put 2", "set joker void"))


def test_another_number_of_players_keeps_the_arranged_cards():
    page = editor().do("set players 4")
    record = Record.parse(text(page))
    assert record.start.hands[:2] == Record.parse(TEXT).start.hands and len(record.entries) == 2
    assert [len(hand) for hand in record.start.hands] == [2] * 4 and not page.said("bad")


@pytest.mark.parametrize("action", ["set players 2", "deal", "set game burro", "afresh"])
def test_arranged_cards_never_go_without_a_word_and_undo_brings_them_back(action):
    page = Page("editor").do("pick KS", "put 2")
    arranged = text(page)
    assert "Undo brings them back" in page.do(action).said("bad") and text(page.do("undo")) == arranged
    assert not Page("editor").do("set seed 9", action).said("bad")


def test_the_editor_offers_no_dig_and_no_pass_at_a_lead():
    assert not editor().do("goto 0").view["controls"]

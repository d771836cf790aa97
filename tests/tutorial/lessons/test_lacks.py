"""The task "lacks". test_any_position.py plays it under every rule, and the class's tests ask it."""

import pytest

from cangkul import Game
from tests.support.activities import DRILLS, at
from tests.support.drills import drills
from tutorial import drill
from tutorial.lessons.doing import begin, fresh, on_paper
from tutorial.lessons.steps import game_at

HANDS = {"Ani": "KH AC 5H 8S", "Budi": "9S 3D 4D", "Dewi": "7H 2C 6S"}


def asked(moves, stock="", hands=HANDS, **rules):
    return begin(drill("lacks", Game(hands, stock, moves=moves, **rules)).step).asked


def test_who_dug_has_none_and_who_passed_has_picked_some_up():
    page = at("who-lacks")
    assert [name for name in ("Sari", "Budi", "Dewi", "Eko") if page.cards(name)] == ["Sari"]
    assert "Dewi dug for hearts. Then Dewi played the 3♥." in page.said()
    assert "Eko passed on hearts. Then Eko picked up the Q♥, 6♥ and 3♥." in page.said()
    assert "Eko picked up the Q♥, 6♥ and 3♥, and so holds hearts." in page.do("answer Eko").said("bad")
    assert "There may be hearts" in page.do("answer Budi").said("bad")
    assert page.do("answer Dewi").stars == {"who-lacks": 1} and page.cards("Dewi") and not page.cards("Budi")


@pytest.mark.parametrize(
    ("moves", "stock", "right", "last_clue"),
    [
        ("KH draw 2H 7H", "2H 9D", "Budi", "played the 2♥"),
        ("KH draw 2H 7H AC draw 3C 2C", "2H 3C 9D", "Budi", "played the 2♥"),
        ("KH draw 2H 7H AC draw draw 3C 2C", "2H 9D 3C", "#nobody", "took 2 cards from the stock"),
        ("KH pass 7H", "", "#nobody", "picked up the K♥ and 7♥"),
    ],
)
def test_what_comes_after_a_dig_or_a_pass_can_end_the_certainty(moves, stock, right, last_clue):
    question = asked(moves, stock)
    assert question.right == [right] and f"Then Budi {last_clue}. Dewi has not had" in question.clues


def test_the_rules_decide_what_a_move_shows():
    joker = HANDS | {"Budi": "JK 3D 4D"}
    assert asked("KH JK 7H", hands=joker, joker="void").right == ["Budi"]
    assert asked("KH JK 7H", hands=joker, joker="anytime").right == ["#nobody"]
    assert asked(
        "KH draw 2H 7H", "2H 5D", game="burro-deitado", hands=HANDS | {"Ani": "KH AC", "Budi": "3D 4D"}
    ).right == ["#nobody"]


def test_where_no_heart_was_led_it_asks_of_the_suit_that_was():
    question = asked("AC draw 3C 2C", "3C 9D")
    assert "no clubs" in question.prompt and question.right == ["Budi"]


@pytest.mark.parametrize(("moves", "words"), [("", "needs moves"), ("KH draw", "middle of a dig")])
def test_a_position_that_shows_nothing_yet_is_refused(moves, words):
    with pytest.raises(ValueError, match=words):
        asked(moves, "9D 2H")


def test_whoever_is_called_certain_has_none_in_any_position():
    certain = 0
    for made in drills("lacks", 150):
        game, question = game_at(made.step.position), begin(made.step).asked
        for name in set(question.right) & set(game.players):
            assert all(f"no {card.suit} " not in question.prompt for card in game.hands[name])
            certain += 1
    assert certain > 20


def test_fresh_ones_ask_of_hearts_have_other_answers_and_go_on_paper():
    forms = [on_paper(fresh(DRILLS["who-lacks"], seed)) for seed in range(1, 13)]
    assert {form.prompt for form in forms} == {"Who is certain to hold no hearts now?"}
    assert {form.answer for form in forms} == {"Budi", "Dewi", "Eko"}
    assert all(f"{form.answer} dug for hearts" in form.parts[0] for form in forms)

import pytest

from cangkul import IllegalMoveError
from tests.support.refusals import REFUSALS, table
from tutorial.words.narration import tell
from tutorial.words.refusals import explain


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (table("3H 4H|5H 2C|6H", "3H,5H"), "B plays the 5♥. It follows suit, and beats the 3♥."),
        (
            table("3H 4H|2H 2C", "3H,2H"),
            "not have to beat the 3♥. Everyone played, so the trick is set aside. A's 3♥ was the highest",
        ),
        (
            table("3H 4H|2C", "3H,draw", "5S"),
            "B digs up the 5♠. A player with no hearts must dig until that suit turns up. That was the last card",
        ),
        (table("3H 4H|2C", "3H,pass"), "B passed, and so picks up the 3♥."),
        (table("3H 4H|2C|3C", "3H,pass,pass"), "B and C passed, so they share out the trick."),
        (table("3H 4H|2C|3C", "3H,pass,pass,take 3H"), "Nothing is left"),
        (table("JK 4H|2C 3C|4C", "JK,2C", joker="void"), "makes clubs the suit to follow"),
        (table("AH|2H 3C|3H 4C", "AH,2H,3H", play_on=True), "its player is out, so the lead passes on to B"),
        (
            table("12O 1O|2B", "12O,pass", game="burro"),
            "costs nothing in this game, so the trick is set aside. A's rey of coins",
        ),
        (table("3H 4H|2C", "3H,topple", "5S 6S", game="burro-em-pe"), "B topples the stock! All its 2 cards"),
    ],
)
def test_a_move_is_told_with_its_reason(game, words):
    assert words in " ".join(filter(None, tell(game)))


def test_another_players_dig_is_told_alike_whatever_came_up():
    told = [tell(table("3H 4H|2C", "3H,draw", stock), "A", ["A"]) for stock in ("5H 6S", "6S 5H")]
    assert told[0] == told[1]


@pytest.mark.parametrize(("rule", "game", "move"), REFUSALS, ids=[case[0].name for case in REFUSALS])
def test_every_refusal_is_a_whole_sentence_for_the_player_and_for_an_onlooker(rule, game, move):
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(move)
    for you in (game.turn, "Z"):
        sentence = explain(refusal.value, game, you)
        assert sentence.endswith(".")
        assert not any(gap in sentence for gap in ("{", "the .", "the ,", "no ,", "None"))

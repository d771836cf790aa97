"""What people pass in a notebook: taken where its meaning is plain, and otherwise refused in one line."""

import numpy
import pytest

from cangkul import Game, Match
from cangkul.strategy import advise, simulate, tournament
from tutorial import laboratory

HANDS = {"A": "3H 9S", "B": "4H 4C", "C": "2C", "D": "3C"}


def test_the_coach_takes_a_game_and_a_move_as_text():
    game = Game(HANDS)
    advice, card = advise(game, 20), game.hands["A"][1]
    assert advice == advise(game.view("A"), numpy.int64(20))
    for text in ("3H", "3♥", "3h"):
        assert (advice.win(text), advice.margin(text)) == (advice.win(card), advice.margin(card))
        assert advice.is_close(text) == advice.is_close(card)
    with pytest.raises(KeyError, match="'4H' is not one of the legal moves: 3H, 9S"):
        advice.win("4H")


@pytest.mark.parametrize("moves", ["3H 4H pass pass take 4H", "3 ♥, 4♥, Pass, pass, take ♥4"])
def test_moves_in_one_text(moves):
    assert [*map(str, Game(HANDS, moves=moves).moves)] == ["3H", "4H", "pass", "pass", "take 4H"]


def test_hands_without_names():
    assert Game(["3H", "4H"]).hands == Game({"A": "3H", "B": "4H"}).hands


def test_whole_numbers_of_other_types():
    four, seven = numpy.int64(4), numpy.int32(7)
    assert Game.deal(players=four, seed=seven).hands == Game.deal(players=4, seed=7).hands
    assert Match(players=four, seed=seven, target=2.0).target == 2
    assert simulate(["random"] * 2, 1e1).by_bot == simulate(["random"] * 2, 10).by_bot
    assert laboratory.simulate(["random"] * 2, 1e1, max_moves=1e3).hands == 10
    assert tournament(["random", "thumb"], numpy.int8(4)).shares["thumb"].trials == 4


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Game("3H 4H"), "a hand for each player"),
        (lambda: Game.deal(players=3.5), "players must be a whole number, not 3.5"),
        (lambda: Game.deal(players=None), "a number or a list of names"),
        (lambda: Game.deal(players=[1, 2]), "a number or a list of names"),
        (lambda: simulate(["random"] * 2, "ten"), "hands must be a whole number"),
        (lambda: advise("3H"), "takes a Game"),
    ],
)
def test_what_has_no_plain_meaning_is_named(call, words):
    with pytest.raises(TypeError, match=words):
        call()

"""What people pass in a notebook: taken where its meaning is plain, and otherwise refused in one line."""

import numpy
import pytest

from cangkul import Game, GameError, Match, Rules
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
    with pytest.raises(ValueError, match="'4H' is not one of the legal moves: 3H, 9S"):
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


def test_rules_go_wherever_the_name_of_a_game_does():
    options = {"play_on": True, "joker": "void"}
    town = Rules.of("cangkul", **options)
    assert Game(HANDS, game=town).rules == Match(town).hand.rules == town
    assert Game.deal(town, 3, 7).start == Game.deal("cangkul", 3, 7, **options).start
    assert simulate(["random"] * 2, 5, game=town) == simulate(["random"] * 2, 5, **options)
    assert laboratory.simulate(["random"] * 2, 5, game=town).rules == town
    assert Rules.of(town, play_on=False, joker="none") == Rules.of()


def test_the_start_the_game_after_some_moves_and_who_has_won():
    game = Game(HANDS, moves="3H 4H pass pass", play_on=True)
    assert (game.ply, game.at(1).moves, game.at(0).start) == (4, game.moves[:1], game.start)
    assert repr(Game.from_start(game.start, game.moves)) == repr(game.at(4)) == repr(game)
    assert (game.after("take 3H").cards_left("C"), game.cards_left("C")) == (2, 1)
    ended = Game(["2H", "3H", "4H 5H"], moves="2H 3H", play_on=True)
    assert (ended.winner, [ended.has_won(name) for name in "ABC"]) == ("A", [True, True, False])
    with pytest.raises(IndexError, match="from 0 to 4"):
        game.at(5)
    with pytest.raises(GameError, match="no player called"):
        game.has_won("Z")

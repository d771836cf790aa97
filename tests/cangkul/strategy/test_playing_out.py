from random import Random

import pytest

from cangkul import Game, GameError, Record
from cangkul.strategy import BotError, habit_bot, play_out, simulate
from cangkul.strategy.habits import ALL_HABITS, by_habits
from cangkul.strategy.playout import Playouts

# In each position the habit of that number decides the move, which is another without it.
HABITS = {
    1: (Game({"A": "9H 2C", "B": "3H JH KH 5S"}, moves="9H"), "JH"),
    2: (Game({"A": "4H 9H KH 2C 3S", "B": "2D"}), "4H"),
    3: (Game({"A": "AH 4H 2C 3C", "B": "2D 3D 4D"}, "9H 8S", moves="AH, draw, 9H"), "4H"),
    4: (
        Game({"A": "AH 4H 2C 3C 5C 6C", "B": "2H 4C", "C": "6D 7D"}, "9H 8S", moves="AH, 2H, draw, 9H"),
        "4H",
    ),
    5: (Game({"A": "AH 4H", "B": "2D 3D 4D"}), "AH"),
}


@pytest.mark.parametrize("number", ALL_HABITS)
def test_each_habit_decides_a_move(number):
    game, move = HABITS[number]
    view, others = game.view(game.turn), set(ALL_HABITS) - {number}
    assert all(habit_bot(view, Random(seed)) == move for seed in range(9))
    assert any(by_habits(view, Random(seed), others) != move for seed in range(9))


def test_the_coach_plays_its_own_seat_nearly_as_habit_bot_does():
    same = choices = 0
    for seed in range(40):
        played = play_out(Game.deal(seed=seed), seed=seed)
        for game in map(played.at, range(played.ply)):
            if len(game.legal_moves()) > 1:
                view = game.view(game.turn)
                playouts = Playouts(view)
                move = playouts.own_move(game, list(view.legal), playouts.first_unseen, playouts.first_lacks)
                same, choices = same + (move == habit_bot(view, Random(0))), choices + 1
    assert same > 0.95 * choices > 500


def test_the_habits_beat_the_rule_of_thumb():
    habit, thumb, *_ = simulate(["habit", "thumb", "random", "random"], 400).by_bot
    assert habit.interval[0] > thumb.interval[1]


def test_a_position_is_played_out_in_a_new_game():
    game = Game.deal(seed=3)
    game.play(game.legal_moves()[0])
    played = play_out(game, "random", seed=1)
    assert (played.is_over, played.moves[:1], game.ply) == (True, game.moves, 1)
    assert played.moves == play_out(Record.from_game(game), ["random"] * 4, 1).moves
    assert played.moves == play_out(game, dict.fromkeys("DCBA", "random"), 1).moves
    assert played.moves != play_out(game, "random", seed=2).moves


@pytest.mark.parametrize("bots", [["habit"] * 3, dict.fromkeys("ABCX", "habit")])
def test_a_playout_needs_one_bot_for_each_player(bots):
    with pytest.raises(GameError, match="one bot for each of these players: A, B, C, D"):
        play_out(Game.deal(seed=1), bots)


def test_a_playout_names_a_bot_that_cheats():
    def cheat(view, rng):
        return "AS"

    with pytest.raises(BotError, match="The bot cheat chose AS, which is not allowed"):
        play_out(Game({"A": "2H 3H", "B": "AS 2S"}), [cheat, "habit"])


def test_a_simulation_from_a_position_keeps_each_bot_in_its_seat():
    start = Game({"A": "KS 4D", "B": "AS 5H"})
    results = simulate([lambda view, rng: "4D", "random"], 20, start=start)
    assert ([share.hits for share in results.by_bot], start.ply) == ([20, 0], 0)
    assert 0 < simulate(["random", "random"], 40, start=start).by_bot[0].hits < 40
    with pytest.raises(TypeError, match="rules of its own"):
        simulate(["random", "random"], start=start, pickup="casual")

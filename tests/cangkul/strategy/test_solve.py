from random import Random

import pytest

from cangkul import Game, Record
from cangkul.strategy import SearchLimitError, solve
from tests.support.tables import ALL_RULES, random_game


def wins_by_brute_force(game, player, tricks):
    if game.is_over or game.has_won(player):
        return game.has_won(player)
    if not tricks:
        return False
    results = (wins_after(game, move, player, tricks) for move in game.legal_moves())
    return any(results) if game.turn == player else all(results)


def wins_after(game, move, player, tricks):
    after = game.after(move)
    return wins_by_brute_force(after, player, tricks - (not after.trick))


def small_position(rules, rng):
    """Deal a few cards of two suits, so that there are many choices, and make a few moves."""
    suits = [*rng.sample(list(rules.pack.suits.values()), 2), "joker"]
    cards = [card for card in rules.pack.cards.values() if card.suit in suits]
    rng.shuffle(cards)
    hands = [[cards.pop() for _ in range(rng.randint(1, 3))] for _ in range(rng.randint(2, 3))]
    game = Game(hands, cards[: rng.randint(2 * (rules.opening == "turned"), 3)], game=rules)
    for _ in range(rng.randint(0, 3)):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return game


def test_solve_agrees_with_brute_force_under_every_rule():
    rng, split = Random(1), 0
    for rules in ALL_RULES * 6:
        game, tricks = small_position(rules, rng), rng.randint(1, 4)
        expected = [move for move in game.legal_moves() if wins_after(game, move, game.turn, tricks)]
        assert solve(game, tricks) == expected, (game, tricks)
        split += 0 < len(expected) < len(game.legal_moves())
    assert split > 25


def test_the_trick_on_the_table_counts():
    game = Game({"A": "5S QS", "B": "9S 2H 7D"}, lead="B", moves="9S")
    assert (solve(game, 1), solve(game, 2)) == ([], ["QS"])


def test_solve_changes_nothing_and_has_no_move_for_a_finished_game():
    game = Game({"A": "KS 4D", "B": "AS 5H"})
    assert (solve(game, 2), solve(game, 1), game.ply) == (["4D"], [], 0)
    assert solve(random_game(game.rules, 2, 1, 9999), 3) == []


def test_a_search_past_its_limit_is_refused():
    with pytest.raises(SearchLimitError, match="more than 50 positions"):
        solve(Game.deal(seed=1), 30, max_positions=50)


@pytest.mark.parametrize("position", [Game.deal(seed=1).view("A"), str(Record.from_game(Game.deal(seed=1)))])
def test_solve_asks_for_a_game(position):
    with pytest.raises(TypeError, match="give it a Game"):
        solve(position, 2)


def test_two_neighbouring_cards_differ_if_one_is_picked_up():
    game = Game({"A": "AS 2H 8H AH", "B": "2S QD KD"})
    assert "AS" in solve(game, 4) and solve(game.after("AS").after("2S"), 3) == ["2H", "8H"]

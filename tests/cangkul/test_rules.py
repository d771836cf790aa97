"""Each rule, by name."""

import pytest

from cangkul import Game, GameError, IllegalMoveError, Match, Rule, Rules
from tests.support.refusals import REFUSALS, table


def legal(game):
    return " ".join(sorted(map(str, game.legal_moves())))


def hand(game, name):
    return " ".join(map(str, game.hands[name]))


def finish(game):
    from random import Random

    rng = Random(1)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))


@pytest.mark.parametrize(
    ("game", "most", "dealt", "pack", "clockwise"),
    [
        ("cangkul", 7, 7, 52, True),
        ("burro", 8, 4, 48, False),
        ("burro-40", 8, 4, 40, False),
        ("burro-deitado", 8, 5, 40, False),
        ("burro-em-pe", 8, 5, 40, False),
    ],
)
def test_players_pack_deal_and_direction(game, most, dealt, pack, clockwise):
    for players in (2, most):
        deal = Game.deal(game, players, 1)
        assert {len(cards) for cards in deal.hands.values()} == {dealt}
        assert len(deal.stock) == pack - players * dealt
        assert (deal.turn, deal.rules.clockwise) == ("A", clockwise)
    for players in (1, most + 1):
        with pytest.raises(GameError, match=f"2 to {most} players"):
            Game.deal(game, players)


@pytest.mark.parametrize(
    ("game", "high_to_low"),
    [
        ("cangkul", "A K Q J 10 9 8 7 6 5 4 3 2"),
        ("burro", "12 11 10 9 8 7 6 5 4 3 2 1"),
        ("burro-40", "12 11 10 7 6 5 4 3 2 1"),
        ("burro-deitado", "K J Q 7 6 5 4 3 2 A"),
        ("burro-em-pe", "K J Q 7 6 5 4 3 2 A"),
    ],
)
def test_rank(game, high_to_low):
    ranks, other = high_to_low.split(), "O" if "12" in high_to_low else "H"
    assert list(Rules.of(game).pack.ranks) == ranks[::-1]
    for high, low in zip(ranks, ranks[1:], strict=False):  # noqa: RUF007
        assert table(f"{low}C 2{other}|{high}C 3{other}", f"{low}C,{high}C", game=game).turn == "B"


def test_the_leader_plays_any_card():
    assert legal(table("3H 9S KD|2H", stock="5C")) == "3H 9S KD"


def test_following_need_not_beat_anything():
    assert legal(table("9H 2S|2H KH AS", "9H")) == "2H KH"


def test_a_full_trick_is_set_aside_and_its_highest_card_leads():
    game = table("9H 2S|KH 3S|2H 4S", "9H,KH,2H")
    assert (game.turn, game.trick, [len(cards) for cards in game.hands.values()]) == ("B", (), [1, 1, 1])


def test_digging_keeps_the_misses_and_plays_the_find():
    game = table("3H 9S|KS 4C", "3H,draw", stock="2D 8H 5H")
    assert legal(game) == "draw"
    game.play("draw")
    assert legal(game) == "8H"
    game.play("8H")
    assert hand(game, "B") == "KS 4C 2D"


def test_a_player_passes_when_the_stock_runs_out_in_mid_dig():
    game = table("3H 9S|KS|5H 2C", "3H,draw", stock="2D")
    assert legal(game) == "pass"
    game.play("pass")
    assert (game.turn, legal(game)) == ("C", "5H")


def test_one_passer_picks_up_the_whole_trick_at_its_end():
    game = table("3H 9S|KS|5H 2C", "3H,pass,5H")
    assert (hand(game, "B"), game.turn) == ("KS 3H 5H", "C")


def test_several_passers_choose_in_turn_from_the_first_who_passed():
    game = table("3H 9S|KS|5H 2C|4D|7H 6C", "5H,pass,7H,3H,pass", lead="C")
    takers = []
    assert legal(game) == "take 3H take 5H take 7H"
    for card in ("7H", "3H", "5H"):
        takers.append(game.turn)
        game.play(f"take {card}")
    assert (takers, hand(game, "D"), hand(game, "B"), game.turn) == (
        ["D", "B", "D"],
        "5H 7H 4D",
        "KS 3H",
        "E",
    )


def test_a_lone_card_still_gives_the_lead():
    assert table("3H 9S|KS|2C", "3H,pass,pass,take 3H").turn == "A"


def test_going_out_wins_at_once():
    game = table("3H 9S|2H|AH 2C", "3H,2H")
    assert (game.is_over, game.winner, game.loser, game.turn, len(game.trick)) == (True, "B", None, None, 2)


def test_playing_on_ends_when_one_player_holds_cards():
    game = table("3H|2H|AH 2C", "3H", play_on=True)
    assert (game.is_over, game.winner, game.loser) == (False, "A", None)
    game.play("2H")
    assert (game.is_over, game.out, game.loser) == (True, ("A", "B"), "C")


def test_the_lead_passes_over_players_who_are_out():
    game = table("AH|2H|3H 2C|4H 3C", "AH,2H,3H,4H", play_on=True)
    assert game.turn == "C"
    game.play("2C")
    assert game.loser == "D"


def test_casual_pickup_is_dealt_round_in_the_order_played():
    game = table("3H 9S|KS|5H 2C|4D|7H 6C", "3H,pass,5H,pass,7H", pickup="casual")
    assert (hand(game, "B"), hand(game, "D"), game.turn) == ("KS 3H 7H", "5H 4D", "E")


def test_at_once_pickup_ends_the_trick():
    game = table("3H 9S|5H 2C|KS|AH 6C", "3H,5H,pass", pickup="at-once")
    assert (hand(game, "C"), hand(game, "D"), game.turn) == ("KS 3H 5H", "AH 6C", "B")


@pytest.mark.parametrize(
    ("joker", "with_suit", "without", "no_stock", "dug_suit"),
    [
        ("anytime", "2H JK", "JK draw", "JK pass", "5H JK"),
        ("void", "2H", "JK draw", "JK pass", "5H"),
        ("forced", "2H", "JK", "JK", None),
    ],
)
def test_when_the_joker_may_follow(joker, with_suit, without, no_stock, dug_suit):
    assert len(Game.deal(joker=joker).stock) == 53 - 28
    assert legal(table("3H 9S|2H JK", "3H", "5H", joker=joker)) == with_suit
    assert legal(table("3H 9S|2C JK", "3H", "5H", joker=joker)) == without
    assert legal(table("3H 9S|2C", "3H,draw", "JK 5H", joker=joker)) == without
    assert legal(table("3H 9S|2C JK", "3H", joker=joker)) == no_stock
    if dug_suit:
        assert legal(table("3H 9S|2C JK", "3H,draw", "5H", joker=joker)) == dug_suit


@pytest.mark.parametrize("joker", ["anytime", "void", "forced"])
def test_a_led_joker_wins_and_the_second_card_sets_the_suit(joker):
    game = table("JK 9S|2C AH|3C 4H|5D", "JK", joker=joker)
    assert legal(game) == "2C AH"
    game.play("AH")
    assert legal(game) == "4H"
    game.play("4H")
    game.play("pass")
    assert (game.turn, hand(game, "D")) == ("A", "4H AH 5D JK")


def test_a_pass_costs_nothing_in_burro():
    game = table("3O 4C|5E|6O 7B", "3O,pass,6O", game="burro")
    assert (hand(game, "B"), game.turn) == ("5E", "C")


def test_portuguese_players_may_draw_by_choice_but_not_on_lead():
    game = table("3H 4S|5H 2C", stock="6H 7C", game="burro-deitado")
    assert legal(game) == "3H 4S"
    for move, then in [("3H", "5H draw"), ("draw", "5H 6H draw"), ("draw", "5H 6H")]:
        game.play(move)
        assert legal(game) == then


def test_a_topple_gives_the_whole_stock_and_the_turn_goes_on():
    game = table("3H 4S|2C", "3H", "6H 7C", game="burro-em-pe")
    assert legal(game) == "draw"
    game.play("topple")
    assert (hand(game, "B"), game.stock, legal(game)) == ("6H 2C 7C", (), "6H")
    assert legal(table("3H 4S|2C", "3H,topple", "7C", game="burro-em-pe")) == "pass"


def test_the_first_out_ends_a_portuguese_hand():
    assert table("3H|2C|4C", "3H", game="burro-deitado").is_over


@pytest.mark.parametrize(
    ("game", "options", "target", "penalties"),
    [
        ("cangkul", {}, 3, False),
        ("cangkul", {"play_on": True}, 5, True),
        ("burro", {}, 5, True),
        ("burro-em-pe", {}, 3, False),
    ],
)
def test_a_match_moves_the_deal_and_counts_wins_or_penalties(game, options, target, penalties):
    match = Match(game, 3, seed=4, **options)
    with pytest.raises(GameError, match="not finished"):
        match.next_hand()
    leaders = [match.hand.turn]
    finish(match.hand)
    while not match.is_over:
        leaders.append(match.next_hand().turn)
        finish(match.hand)
    scorers = [played.loser if penalties else played.winner for played in match.hands]
    assert "".join(leaders) == ("ABC" * 5)[: len(leaders)]
    assert (match.winner, match.loser) == ((None, scorers[-1]) if penalties else (scorers[-1], None))
    assert match.scores[scorers[-1]] == scorers.count(scorers[-1]) == target
    with pytest.raises(GameError, match="match is over"):
        match.next_hand()


@pytest.mark.parametrize(("rule", "game", "move"), REFUSALS, ids=[case[0].name for case in REFUSALS])
def test_a_refusal_carries_the_rule_broken(rule, game, move):
    with pytest.raises(IllegalMoveError, match=move) as refusal:
        game.play(move)
    assert refusal.value.rule is rule
    assert isinstance(refusal.value, ValueError)


def test_every_rule_has_a_refusal_above():
    assert {case[0] for case in REFUSALS} == set(Rule)


def test_unreadable_is_not_illegal():
    with pytest.raises(GameError, match="not a move") as error:
        Game.deal().play("dance")
    assert not isinstance(error.value, IllegalMoveError)


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"game": "poker"}, GameError, "no game called"),
        ({"joker": "wild"}, GameError, "anytime"),
        ({"play_on": "no"}, GameError, "cannot be"),
        ({"game": "burro", "joker": "void"}, GameError, "Cangkul alone"),
        ({"jokers": "void"}, TypeError, "unknown option"),
        ({"seed": 1.5}, TypeError, "seed"),
        ({"players": ["Ana", "ANA"]}, GameError, "twice"),
        ({"players": ["A:", "B"]}, GameError, "colon"),
        ({"lead": "Z"}, GameError, "no player called"),
    ],
)
def test_a_bad_deal_names_the_cause(keywords, error, words):
    with pytest.raises(error, match=words):
        Game.deal(**keywords)

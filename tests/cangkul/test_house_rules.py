"""The size of a hand, a turned opening card, and fewest cards win."""

from random import Random

import numpy
import pytest

from cangkul import Event, Game, GameError, Match, Record, RecordError, Rules
from cangkul.strategy import advise, simulate
from cangkul.strategy.imagining import imagine


@pytest.mark.parametrize(("size", "most"), [(2, 7), (5, 7), (8, 6), (10, 5), (13, 4)])
def test_each_gets_the_size_of_hand_for_as_many_as_the_pack_supplies(size, most):
    rules = Rules.of(hand_size=numpy.int64(size))
    game = Game.deal(rules, most, 1)
    assert ({len(hand) for hand in game.hands.values()}, len(game.stock)) == ({size}, 52 - size * most)
    for deal in (Game.deal, Match, lambda rules, count: simulate(["random"] * count, game=rules)):
        with pytest.raises(GameError, match=f"at most {most} players" if most < 7 else "2 to 7"):
            deal(rules, most + 1)


@pytest.mark.parametrize("size", [1, 14, 5.5, "5", True, None])
def test_a_size_that_cannot_be_is_refused_with_those_that_can(size):
    with pytest.raises(GameError, match=r"cannot be .* 2, 3, .* 13\."):
        Rules.of(hand_size=size)


def test_only_cangkul_has_a_size_to_choose_and_seven_is_no_option():
    assert Rules.of(hand_size=7) == Rules.of() and Rules.of(hand_size=7).options == {}
    with pytest.raises(GameError, match="“hand-size” is a house rule of Cangkul alone"):
        Rules.of("burro", hand_size=4)


@pytest.mark.parametrize("line", ["hand-size: 13", "Hand size: 13", "hand_size: ۱۳"])
def test_a_record_names_the_size_and_its_hands_may_be_of_any(line):
    record = Record.parse(line + "".join(f"\nhand P{rank}: {rank}H" for rank in range(2, 9)))
    assert (record.game().rules.hand_size, len(record.game().players)) == (13, 7)
    assert "\nhand-size: 13\n" in str(record)
    with pytest.raises(RecordError, match="Line 1: “hand-size” cannot be “1”"):
        Record.parse("hand-size: 1\nhand A: 2H\nhand B: 3H")


@pytest.mark.parametrize("title", ["Hand size 5", "Opening lead", "opening turned", "Ending fewest cards"])
def test_what_the_first_release_read_as_a_title_or_a_name_still_is_one(title):
    record = Record.parse(f"{title}\nhand size: 5H\nhand opening: 3H")
    assert (record.title, record.game().players, record.game().rules) == (
        title,
        ("size", "opening"),
        Rules.of(),
    )


def turned(hands, stock, moves="", **options):
    return Game(hands.split("|"), stock, moves=moves, opening="turned", **options)


def codes(cards):
    return " ".join(map(str, cards))


def test_everyone_follows_the_turned_card_which_cannot_win_and_is_set_aside():
    game = turned("2H 9S | 5H 4C | 3C 8D", "AH 3H 6D", lead="B")
    assert (codes(game.trick), game.suit, game.turn, codes(game.legal_moves())) == ("AH", "hearts", "B", "5H")
    for seat in ("A", "B", None):
        assert game.view(seat).events == (Event(0, "turned", None, game.trick, 1, "hearts"),)
    game = turned("2H 9S | 5H 4C | 3C 8D", "AH 3H 6D", "5H draw 3H 2H", lead="B")
    events = [(event.kind, event.player, codes(event.cards)) for event in game.events(3)]
    assert events[1:3] == [("won-trick", "B", "5H"), ("set-aside", "B", "AH 5H 3H 2H")]
    assert (game.turn, game.trick, codes(game.stock)) == ("B", (), "6D")  # No second card is turned.
    assert [event.kind for event in game.events() if event.kind in ("turned", "led")] == ["turned"]


@pytest.mark.parametrize(
    ("pickup", "moves", "hands", "leader"),
    [
        ("in-turn", "2H pass 3H", ["9S", "2H 3H AH 4C", "8D"], "C"),
        ("casual", "2H pass 3H", ["9S", "2H 3H AH 4C", "8D"], "C"),
        ("at-once", "2H pass", ["9S", "2H AH 4C", "3H 8D"], "A"),
    ],
)
def test_the_turned_card_is_picked_up_with_the_rest(pickup, moves, hands, leader):
    game = turned("2H 9S | 4C | 3H 8D", "AH", moves, pickup=pickup)
    assert ([codes(hand) for hand in game.hands.values()], game.turn) == (hands, leader)


@pytest.mark.parametrize(
    ("pickup", "moves"), [("in-turn", "pass pass take AH"), ("casual", "pass pass"), ("at-once", "pass")]
)
def test_if_nobody_plays_to_it_the_first_player_picks_it_up_and_leads(pickup, moves):
    game = turned("9S | 4C", "AH", moves, lead="B", pickup=pickup)
    assert (game.turn, codes(game.legal_moves())) == ("B", "AH 4C")
    assert "won-trick" not in [event.kind for event in game.events()]


def test_a_turned_joker_goes_under_the_stock_and_a_record_has_the_stock_as_it_was():
    game = turned("9S | 4C", "JK 5H 6D", joker="anytime")
    assert (codes(game.trick), codes(game.stock)) == ("5H", "6D JK")
    assert "opening: turned\nhand A: 9S\nhand B: 4C\nstock: JK 5H 6D\n" in str(Record.from_game(game))


@pytest.mark.parametrize(("stock", "line"), [("", 2), ("stock:", 5), ("stock: JK", 5)])
def test_a_record_with_no_card_to_turn_is_refused(stock, line):
    with pytest.raises(RecordError, match=f"Line {line}: .*needs a card to turn up"):
        Record.parse(f"joker: void\nopening: turned\nhand A: 2H\nhand B: 3H\n{stock}")


@pytest.mark.parametrize("joker", ["none", "anytime"])
def test_a_deal_leaves_a_card_to_turn_whatever_the_seed(joker):
    assert Game.deal(hand_size=13, joker=joker)
    with pytest.raises(GameError, match=r"no card to turn up.*at most 3 players"):
        Game.deal(hand_size=13, joker=joker, opening="turned")
    for seed in range(60):
        assert Game.deal(players=5, seed=seed, hand_size=10, joker=joker, opening="turned").suit


def test_the_coach_imagines_the_turned_card_in_the_first_trick_and_in_no_other():
    game = turned("2H 9S 3S | 5H 4C 7C", "AH 3H 6D", "2H")
    for then in (game.at(0), game, game.after("5H"), game.after("5H").after("4C")):
        world = imagine(then.view(then.turn), Random(1))
        assert (world.trick, len(world.stock), world.turn) == (then.trick, len(then.stock), then.turn)


@pytest.mark.parametrize(
    ("hands", "moves", "options", "winner"),
    [
        ("2H 3S 4S | 5H 3C | 9H 4C 5C", "2H 5H 9H", {}, "B"),
        ("2H 3S 4S 5S | 3C | 9H 4C 5C", "2H pass 9H", {}, "C"),  # The pickup counts.
        ("2H 3S | 5H 3C | 9H 4C", "2H 5H 9H", {}, "C"),  # Of equals, the one who would lead,
        ("2H 3S | 9H 3C 5C | 5H 4C", "2H 9H 5H", {}, "C"),  # or the first after that seat,
        ("2H 3S | 5H 3C | 9H 4C 5C", "2H 5H 9H", {}, "A"),  # going on round the table.
        ("2H 3S 4S 5S | 3C | 4C", "2H pass pass take 2H", {}, "C"),
        ("2H 3S 4S 5S | 3C | 9H", "2H pass", {"pickup": "at-once"}, "C"),
        ("3S 4S | 3C", "pass pass take AH", {"opening": "turned", "stock": "AH", "lead": "B"}, "B"),
        ("2H 3S 4S 5S | 3C", "2H draw draw 5H", {"stock": "6C 5H"}, "B"),
    ],
)
def test_the_fewest_cards_win_when_a_trick_ends_with_the_stock_empty(hands, moves, options, winner):
    game = Game(hands.split("|"), moves=moves, ending="fewest-cards", **options)
    assert (game.is_over, game.winner, game.loser, game.out) == (True, winner, None, ())
    assert (game.trick, game.suit, game.turn, game.legal_moves()) == ((), None, None, [])
    assert game.has_won(winner) and game.copy().winner == winner
    game.undo()
    assert not game.is_over and game.winner is None


def test_a_stock_keeps_the_hand_going_and_running_out_still_wins_at_once():
    assert Game(["2H 3S", "5H 3C"], "9D", moves="2H 5H", ending="fewest-cards").turn == "B"
    game = Game(["2H 3S", "5H", "9H 3C"], moves="2H 5H", ending="fewest-cards")
    assert (game.winner, game.out, codes(game.trick)) == ("B", ("B",), "2H 5H")


def test_fewest_cards_and_playing_on_are_refused_together():
    with pytest.raises(GameError, match="but not both"):
        Game.deal(Rules.of(ending="fewest-cards"), play_on=True)
    with pytest.raises(RecordError, match=r"Line 1: .*but not both"):
        Record.parse("ending: fewest cards\nplay-on: yes\nhand A: 2H\nhand B: 3H")


def test_the_coach_a_simulation_and_a_match_count_a_win_by_fewest_cards():
    game = Game(["2H KH 3S", "9H 4C 5C"], lead="B", moves="9H", ending="fewest-cards")
    assert (advise(game).win("KH"), advise(game).win("2H")) == (1, 0)
    results = simulate(["thumb", "random"] * 2, 40, ending="fewest-cards")
    assert (results.stopped, sum(share.hits for share in results.by_bot)) == (0, 40)
    match = Match(players=4, seed=1, hand_size=13, ending="fewest-cards")
    while not match.hand.is_over:
        match.hand.play(match.hand.legal_moves()[0])
    assert match.scores[match.hand.winner] == 1 and not match.hand.out

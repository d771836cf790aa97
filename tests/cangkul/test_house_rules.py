"""The size of a hand, a turned opening card, and fewest cards win."""

import numpy
import pytest

from cangkul import Game, GameError, Match, Record, RecordError, Rules
from cangkul.strategy import simulate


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

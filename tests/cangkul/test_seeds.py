"""Teachers hand seeds out, so these deals may never change."""

import pytest

from cangkul import Game, Match

DEALS = [
    (
        "cangkul",
        {},
        "QS AS 4H 7H 4C AC QD | 9S KS 3H 9H 3C 10C 3D | 8S JS 2H 8H 10H 6C 4D | 5S 7S 5H JH KC 6D 9D | AD QH 2S JD QC KD JC 5D 5C 7C 6S 6H 7D 8D 9C 10D 2D 3S KH 2C 10S 4S AH 8C",
    ),
    (
        "cangkul",
        {"joker": "void"},
        "5S 7S 5H 4C 6D 9D QD | QS KS AS 4H 7H 10C AC | 9S JS 3H 8H 9H 3C 3D | 8S 2H 10H JH 6C 4D JK | KC AD QH 2S JD QC KD JC 5D 5C 7C 6S 6H 7D 8D 9C 10D 2D 3S KH 2C 10S 4S AH 8C",
    ),
    (
        "burro",
        {},
        "12O 4E 5E 5B | 7O 8C 7E 11E | 4O 6O 10O 8B | 1C 4C 11C 3B | 8O 6B 11B 7C 3C 10C 5C 11O 9C 2C 2B 12C 1O 1B 12E 7B 6E 8E 5O 6C 9B 10B 10E 12B 4B 2O 1E 3E 9O 3O 2E 9E",
    ),
    (
        "burro-40",
        {},
        "6O 2C 10E 11E | 7O 3C 12C 5B | 4O 10O 12O 11B | 6C 11C 3E 1B | 5C 2E 7C 1C 1E 4C 10B 4E 1O 7B 6B 12E 2B 5O 10C 4B 12B 2O 5E 7E 11O 3O 6E 3B",
    ),
    (
        "burro-deitado",
        {},
        "6S 2H 5H QC JC | 7S 3H KH 2C 5D | 4S QS KS 7H JD | AH 6H JH 3C AD | AC 4H QD 4C AS 7D 6D KC 2D 5S QH 4D KD 2S 5C 7C JS 3S 6C 3D",
    ),
    (
        "burro-em-pe",
        {},
        "6S 2H 5H QC JC | 7S 3H KH 2C 5D | 4S QS KS 7H JD | AH 6H JH 3C AD | AC 4H QD 4C AS 7D 6D KC 2D 5S QH 4D KD 2S 5C 7C JS 3S 6C 3D",
    ),
]


@pytest.mark.parametrize(("game", "options", "cards"), DEALS)
@pytest.mark.parametrize("seed", [7, "7"])
def test_seed_seven(game, options, cards, seed):
    deal = Game.deal(game, players=4, seed=seed, **options)
    assert " | ".join(" ".join(map(str, pile)) for pile in [*deal.hands.values(), deal.stock]) == cards


def test_the_second_hand_of_a_match():
    match = Match(seed=7)
    assert match.hand.hands == Game.deal(seed=7).hands
    while not match.hand.is_over:
        match.hand.play(match.hand.legal_moves()[0])
    assert " ".join(map(str, match.next_hand().hands["A"])) == "3S 5S 4H 7H 3C 5C JD"


def test_no_seed_gives_a_new_deal():
    assert Game.deal().hands != Game.deal().hands

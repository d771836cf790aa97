"""A pupil's first guess in a notebook works: cards compare with text, sort and draw themselves."""

import copy
import pickle
import re
from random import Random
from xml.etree import ElementTree

import pytest

from cangkul import Action, Card, Game, GameError, Rules, Take

SHARED = {"A": "3H 9S", "B": "KS 4C", "C": "2D 5C", "D": "7H 8D"}


def drawn(thing):
    svg = thing._repr_svg_()
    ElementTree.fromstring(svg)
    return set(re.findall(r'<g id="ck-(\w+-\w+)"', svg))


@pytest.mark.parametrize("text", ["QS", "qs", "Q♠", "♠Q", " q ♤ "])
def test_a_card_is_made_from_and_equals_each_typed_form(text):
    card = Game({"A": "QS", "B": "2H"}).hands["A"][0]
    assert Card(text) is card
    assert card == text and text == card and not card != text  # noqa: SIM202


@pytest.mark.parametrize(
    "other", ["QH", "Q", "", "QS QS", "pass", "take QS", 10, None, Action.PASS, Card("KS")]
)
def test_a_card_equals_nothing_else(other):
    assert Card("QS") != other


def test_text_is_found_wherever_moves_are_kept():
    game = Game(SHARED, moves="3H")
    assert "KS" in game.hands["B"] and "KS" in set(game.hands["B"]) and "3H" in game.trick
    assert "3H" not in game.hands["A"]
    assert (
        "pass" in game.legal_moves() and "Pass" in game.view("B").legal and "draw" not in game.legal_moves()
    )
    assert "pass" in set(game.legal_moves())
    sharing = Game(SHARED, moves="3H pass pass 7H")
    assert "take 7♥" in sharing.legal_moves() and "take 7H" in set(sharing.legal_moves())
    assert "7H" not in sharing.legal_moves()
    assert max(sharing.legal_moves()) == Take(Card("7H"))


def test_each_game_has_its_own_pack():
    cups = Card("4C", game="burro")
    assert (cups.suit, cups == "4C", cups == "4♣", cups == Card("4C")) == ("cups", True, False, False)
    assert Card("AS", game=Rules.of("burro-deitado")) < "2S" < Card("AS")
    assert Card("QS") in Game({"A": "QS", "B": "2H"}, game="burro-deitado").hands["A"]
    assert Card("JK").suit == "joker"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["QS KS"], "not one card"),
        ([""], "not one card"),
        (["queen"], "not a card"),
        (["8S", "burro-deitado"], "no card 8S"),
        (["QS", "poker"], "no game called"),
    ],
)
def test_what_is_not_one_card_is_refused(arguments, words):
    with pytest.raises(GameError, match=words):
        Card(*arguments)


def test_cards_sort_as_a_hand_is_held():
    hand = Game.deal(seed=1, hand_size=13).hands["A"]
    mixed = Random(1).sample(hand, len(hand))
    assert sorted(mixed) == list(hand) != mixed
    assert max(map(Card, ["9S", "AS", "10S"])) == "AS" and Card("9S") <= "9♠" < Card("10S")
    assert sorted([Card("3H"), Action.DRAW, Card("2H")]) == ["draw", "2H", "3H"]


def test_a_card_stays_itself_and_cannot_be_changed():
    card = Card("QS")
    assert pickle.loads(pickle.dumps(card)) is card is copy.deepcopy(card)
    with pytest.raises(AttributeError):
        card.power = 0


def test_a_card_a_hand_and_a_trick_draw_just_their_own_cards():
    game = Game(SHARED, moves="3H pass pass 7H")
    assert drawn(Card("QS")) == {"Q-spades"}
    assert drawn(game.hands["B"]) == {"K-spades", "4-clubs"} and repr(game.hands["B"]) == "(KS, 4C)"
    assert drawn(game.tricks[0]) == drawn(game.trick) == {"3-hearts", "7-hearts"}
    assert len(drawn(game.view("A").unseen)) == 49


def test_a_view_draws_only_what_its_seat_knows():
    game = Game({"A": "3H 9S AD", "B": "KS 4C"}, stock="2D", moves="3H draw pass 9S")
    assert drawn(game.view("A")) == {"A-diamonds", "9-spades", "3-hearts"}
    assert drawn(game.view(None)) == {"9-spades", "3-hearts"}


def test_the_tricks_so_far():
    game = Game(SHARED, moves="3H pass pass 7H, take 7H, take 3H, 8D")
    assert game.is_over and game.at(0).tricks == []
    for first, second in (game.tricks, game.view("B").tricks):
        assert (first.leader, first.suit, first.passed, first.winner) == ("A", "hearts", ("B", "C"), "D")
        assert first.plays == {"A": "3H", "D": "7H"}
        assert (second.leader, second.plays, second.winner) == ("D", {"D": "8D"}, None)
    assert repr(first) == "<Trick: A 3H, B pass, C pass, D 7H; won by D>"


def test_what_a_seat_knows():
    game = Game({"A": "3H 9S AD", "B": "KS 4C", "C": "5D 6D"}, "2D 8H", moves="3H draw draw 8H pass")
    view = game.view("A")
    assert (view.lacks("B"), view.lacks("C"), view.lacks("A")) == ({"hearts"}, set(), {"hearts", "clubs"})
    assert (view.known("B"), view.known("C"), view.known("A")) == ((), ("3H", "8H"), ("9S", "AD"))
    assert len(view.unseen) == 48 and "2D" in view.unseen and "2D" not in game.view("B").unseen
    with pytest.raises(GameError, match="no player called “Z”"):
        view.lacks("Z")


def test_everyone_lacks_a_suit_of_which_the_seat_holds_every_card():
    game = Game.deal(
        hand_size=13, seed=1, hands={"A": [card for card in Rules.of().pack.cards if "S" in card]}
    )
    assert game.view("A").lacks("B") == {"spades"} and game.view("C").lacks("B") == set()


@pytest.mark.parametrize("lead", "AC")
def test_a_deal_with_some_cards_fixed(lead):
    deals = [Game.deal(seed=seed, lead=lead, hands={"A": "QS AS", "D": [Card("2H")]}) for seed in range(20)]
    for game in deals:
        assert {"QS", "AS"} <= set(game.hands["A"]) and "2H" in game.hands["D"]
        assert [len(hand) for hand in game.hands.values()] == [7] * 4
        assert len({card for pile in (*game.hands.values(), game.stock) for card in pile}) == 52
    assert len({game.hands["A"] for game in deals}) == 20
    assert Game.deal(seed=1, hands={}).start == Game.deal(seed=1).start


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        ({"Z": "QS"}, "no player called"),
        ({"A": "QS", "B": "qs"}, "twice"),
        ({"A": "2S 3S 4S"}, "dealt only 2"),
    ],
)
def test_fixed_cards_that_cannot_be_dealt_are_refused(hands, words):
    with pytest.raises(GameError, match=words):
        Game.deal(hand_size=2, hands=hands)

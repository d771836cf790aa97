"""The review's reason is true of the better move and not of the other, and its trick bears it out."""

import re
from collections import Counter
from itertools import permutations
from random import Random

from cangkul import Action, Card, Game
from cangkul.cards import JOKER
from cangkul.strategy import Advice, habit_bot
from tests.support.tables import positions
from tutorial.words.better_move import difference, why_better
from tutorial.words.names import card_name, suit_name
from tutorial.words.reasons import reason
from tutorial.words.tips import tip


def best_so_far(game):
    return max(card.power for card in game.tricks[-1].plays.values())


def held(game, suit, name=None):
    return sum(card.suit == suit for card in game.hands[name or game.turn])


def seen(game, suit):
    return 100 - sum(card.suit == suit for card in game.view(game.turn).unseen)


def lacks(game, move, words):
    (name,) = set(re.findall(r"\b[A-H]\b", words))
    is_known_to = move.suit in game.view(game.turn).lacks(name)
    assert not (is_known_to and held(game, move.suit, name))
    assert ("nearly out" in words) == (game.cards_left(name) <= 2)
    return is_known_to


def is_safe(game, move):
    """Whether, for all that the player knows, no card that beats this one can come to a later player."""
    view = game.view(game.turn)
    have_moved = {game.turn, *(event.player for event in view.trick_events)}
    for name in (name for name in game.players if game.hands[name] and name not in have_moved):
        possible = [card for card in view.unseen if game.stock or card.suit not in view.lacks(name)]
        if not game.stock and view.knowledge.lacks(name, "joker"):
            possible = [card for card in possible if card is not JOKER]
        if any(
            card.suit in (move.suit, "joker") and card.power > move.power
            for card in (*possible, *view.known(name))
        ):
            return False
    return True


# Each sentence, with what it says of a move beside another. That must hold one way round, and not the other.
CLAIMS = {
    "beats the .*, and the .* does not": lambda game, move, other, words: move.power > best_so_far(game),
    "Both beat": lambda game, move, other, words: best_so_far(game) < move.power < other.power,
    "Neither beats": lambda game, move, other, words: move.power < other.power < best_so_far(game),
    "Lead low": lambda game, move, other, words: move.suit == other.suit and move.power < other.power,
    "You hold more": lambda game, move, other, words: held(game, move.suit) > held(game, other.suit),
    "You hold as many": lambda game, move, other, words: (
        held(game, move.suit) == held(game, other.suit) and seen(game, move.suit) > seen(game, other.suit)
    ),
    "has shown that they have no": lambda game, move, other, words: lacks(game, move, words),
    "From the cards that you have seen": lambda game, move, other, words: lacks(game, move, words),
    "Nobody can beat": lambda game, move, other, words: is_safe(game, move),
    "likelier to get you the lead": lambda game, move, other, words: move.card.power > other.card.power,
    "one card fewer": lambda game, move, other, words: (
        isinstance(move, Card) and Action.DRAW in game.legal_moves()
    ),
    "It keeps the joker": lambda game, move, other, words: JOKER in game.after(move).hands[game.turn],
}


def names_the_better_first(words, better, worse):
    for name in (card_name, lambda card: suit_name(card.suit) if card is not JOKER else "joker"):
        places = [re.search(rf"(?<!\d){name(card)}", words) for card in (better, worse)]
        if all(places) and name(better) != name(worse):
            return places[0].start() < places[1].start()
    return False


def check_evidence(game, why, suit):
    """A sentence on what someone has shown comes with a trick in which they could not follow that suit."""
    if " shown that" in why.text or (why.evidence and " has no " in why.text):
        trick = game.tricks[why.evidence.number - 1]
        assert set(why.evidence.players) == set(re.findall(r"\b[A-H]\b", why.text))
        assert trick.next_leader and suit_name(trick.suit) in why.text and suit in (None, trick.suit)
        for name in why.evidence.players:
            assert name in trick.passed or trick.dug_by(name) or trick.plays[name] is JOKER
    elif why.evidence:
        assert "Nobody can beat" in why.text
        assert all(why.evidence.trick.plays[name].suit in (suit, "joker") for name in why.evidence.players)


def test_each_reason_holds_of_the_better_move_and_not_of_the_other():
    tried = Counter()
    for game, rng in positions(seeds=1):
        if len(game.legal_moves()) == 1:
            continue
        view, pairs = game.view(game.turn), list(permutations(game.legal_moves(), 2))
        for better, worse in rng.sample(pairs, min(len(pairs), 3)):
            if why := difference(view, better, worse):
                (pattern,) = [pattern for pattern in CLAIMS if re.search(pattern, why.text)]
                assert CLAIMS[pattern](game, better, worse, why.text), (why.text, game)
                assert not CLAIMS[pattern](game, worse, better, why.text), (why.text, game)
                if isinstance(better, Card) and isinstance(worse, Card):
                    assert names_the_better_first(why.text, better, worse), why.text
                    check_evidence(game, why, better.suit)
                tried[pattern] += 1
        if not game.trick:
            lead = habit_bot(view, Random(0))
            check_evidence(game, reason(view, lead), lead.suit)
            check_evidence(game, tip(view), None)
    assert set(tried) == set(CLAIMS)


def test_two_cards_of_the_longest_suit_are_told_apart_by_a_habit_or_else_by_the_count_alone():
    view = Game({"A": "9S 3H KH 2C 5C", "B": "4H AH 3C"}, stock="2D").view("A")
    low, high = Card("3H"), Card("KH")
    assert why_better(view, low, high, Advice({low: 0b0111, high: 0b0001}, 4)).text.startswith(
        "Lead low: the 3♥ is lower than the K♥"
    )
    assert why_better(view, high, low, Advice({low: 0b0001, high: 0b0111}, 4)).text.endswith(
        "Only the coach's count does: K♥ gives you a chance of 75%, and 3♥ of 25%."
    )

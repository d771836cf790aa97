"""What holds in every game, with every option."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings

from cangkul import Action, Game, IllegalMoveError, Record, Take
from tests.support.tables import ALL_RULES, games, random_game


def position(game):
    return game.hands, game.stock, game.trick, game.turn, game.legal_moves(), game.out, game.moves, game.rules


@given(games())
def test_no_card_is_made_or_lost(game):
    aside = [card for event in game.events() if event.kind == "set-aside" for card in event.cards]
    held = [card for cards in game.hands.values() for card in cards]
    assert sorted(map(str, [*held, *game.stock, *game.trick, *aside])) == sorted(game.rules.pack.cards)


@given(games())
def test_an_illegal_move_changes_nothing(game):
    before, legal = position(game), game.legal_moves()
    cards = list(game.rules.pack.cards.values())
    for move in [*cards[::3], *game.hands.get(game.turn, ()), *map(Take, game.trick), *Action]:
        if move not in legal and not (
            move is Action.TOPPLE and game.rules.standing_stock and Action.DRAW in legal
        ):
            with pytest.raises(IllegalMoveError):
                game.play(move)
    assert position(game) == before


@given(games())
def test_undo_restores(game):
    before, events = position(game), game.events()
    for move in game.legal_moves():
        game.play(str(move))
        assert game.undo() == move
        assert (position(game), game.events()) == (before, events)


@given(games())
def test_a_record_a_repr_a_copy_and_a_pickle_each_rebuild_the_game(game):
    record = Record.from_game(game, "A title # with: signs")
    assert Record.parse(str(record)) == record
    for twin in (record.game(), eval(repr(game)), game.copy(), pickle.loads(pickle.dumps(game))):
        assert position(twin) == position(game)


@given(games())
def test_a_view_is_the_same_whatever_the_hidden_cards_are(game):
    """Swap pairs of cards that A has never seen, keeping each swap after which the moves are still legal."""
    view, start, rng = game.view("A"), game.start, Random(1)
    seen = {*view.hand, *(card for event in view.events for card in event.cards)}
    hidden = [card for card in game.rules.pack.cards.values() if card not in seen]
    for _ in range(20 if len(hidden) > 1 else 0):
        a, b = rng.sample(hidden, 2)
        swap = {a: b, b: a}
        *hands, stock = [tuple(swap.get(card, card) for card in pile) for pile in (*start.hands, start.stock)]
        try:
            other = Game.from_start(start._replace(hands=tuple(hands), stock=stock), game.moves)
        except IllegalMoveError:
            continue
        start = other.start
        assert other.view("A") == view
    elsewhere = {*game.stock, *(card for name, cards in game.hands.items() if name != "A" for card in cards)}
    picked_up = {
        card for event in game.events() if event.kind in ("took", "picked-up") for card in event.cards
    }
    assert seen & elsewhere <= picked_up


@given(games())
def test_the_short_way_to_the_legal_moves_agrees_with_the_long_way(game):
    if game.suit and game.turn and not isinstance(game.legal_moves()[0], Take):
        assert game.legal_moves() == list(game._ways_to_follow(game._hands[game._seat]))


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_every_game_can_be_played_to_its_end(rules):
    for players in range(2, rules.max_players_dealt + 1):
        game = random_game(rules, players, players, 20_000)
        assert game.is_over
        assert [name for name, cards in game.hands.items() if not cards] == sorted(game.out)
        assert sum(map(game.has_won, game.players)) == (players - 1 if rules.play_on else 1)
        assert game.cards_left(game.winner) == min(map(game.cards_left, game.players))


def test_playing_keeps_no_events_until_they_are_asked_for():
    game = random_game(ALL_RULES[0], 4, 1, 30)
    assert game._events is None
    assert game.events()[-1].ply == 30


def test_undo_at_the_start_says_so():
    with pytest.raises(IndexError, match="no move"):
        Game.deal().undo()


@settings(max_examples=300)
@given(games())
def test_what_any_seat_knows_is_true(game):
    hands, suits = game.hands, set(game.rules.pack.suits.values())
    for seat in (*game.players, None):
        view = game.view(seat)
        known = {card for name in game.players for card in view.known(name)}
        hidden = {*game.stock, *(card for hand in hands.values() for card in hand)} - known
        assert set(view.unseen) == hidden
        for name, hand in hands.items():
            assert set(view.known(name)) <= set(hand)
            assert view.lacks(name) <= suits - {card.suit for card in hand}
        assert [trick.plays for trick in view.tricks] == [trick.plays for trick in game.tricks]

"""Whatever the coach or the narration says will or cannot happen is played out, in every game and option."""

import re
from collections import Counter
from itertools import product, takewhile
from random import Random

import pytest

from cangkul import Action, Card, Game, Take
from cangkul.cards import JOKER
from cangkul.strategy.imagining import imagine
from tests.support.activities import Page
from tests.support.tables import positions, random_move
from tutorial.actions.turns import Turns
from tutorial.words.names import card_name, suit_name
from tutorial.words.narration import tell
from tutorial.words.reasons import reason
from tutorial.words.tips import tip


def trick_played_out(game, move, rng):
    ply, game = len(game.moves), game.after(move)
    while game.trick and not game.is_over:
        game.play(random_move(game, rng))
    return game, game.events(ply)


def of_suit(game, name, suit):
    return [card for card in game.hands[name] if card.suit == suit]


def cards(moves):
    return [move for move in moves if isinstance(move, Card)]


def named(game, words):
    return [name for name in game.players if re.search(rf"\b{name}\b", words.split(" shown")[0])]


def unbeaten(c):
    return all(card.power <= c.move.power for e in c.events if e.kind == "followed" for card in e.cards)


def wins_the_lead(c):
    return unbeaten(c) and c.end.turn == c.player


def lack_the_suit(c):
    names = named(c.game, c.words)
    return names and not any(of_suit(c.game, name, c.move.suit) for name in names)


def best_so_far(game):
    turned = [
        card
        for event in game.events()
        if event.kind == "turned" and event in game.view(None).trick_events
        for card in event.cards
    ]
    return max([card.power for card in game.trick if card not in turned], default=-1)


def has_fewest(game):
    return game.cards_left(game.winner) == min(map(game.cards_left, game.players))


def highest_on_offer(game):
    return max(card.power for card in game.trick)


# Every sentence of the coach, with what must then hold in a deal that fits what its seat knows.
COACH = {
    "There is no choice here": lambda c: len(c.legal) == 1,
    "this is the last trick": lambda c: c.end.is_over and has_fewest(c.end),
    "It is the highest card on offer": lambda c: c.move.card.power == highest_on_offer(c.game),
    "It leaves the higher card": lambda c: highest_on_offer(c.game.after(c.move)) > c.move.card.power,
    "It joins the": lambda c: of_suit(c.game, c.player, c.move.card.suit),
    "It keeps the joker": lambda c: JOKER in c.game.after(c.move).hands[c.player],
    "It costs a card": lambda c: c.move is Action.DRAW,
    "It is your last card": lambda c: c.player in c.game.after(c.move).out,
    "No card can beat the joker": unbeaten,
    "The joker beats every card, so you lead next": wins_the_lead,
    r"Nobody can beat the [^,]*\.": unbeaten,
    "Nobody can beat .*, so it (gets you|keeps) the lead": wins_the_lead,
    ".* shown that .* will end in a pickup": lambda c: (
        lack_the_suit(c) and any(e.kind in ("took", "picked-up") for e in c.events)
    ),
    ".* shown that .* in hand to follow with": lack_the_suit,
    "From the cards that you have seen": lambda c: not of_suit(c.game, c.words.split()[7], c.move.suit),
    "No suit of yours is longer": lambda c: (
        len(of_suit(c.game, c.player, c.move.suit)) == max(Counter(card.suit for card in c.hand).values())
    ),
    r"No suit card of yours is higher\.$": lambda c: all(
        card.power <= c.move.power for card in c.hand if card is not JOKER
    ),
    "It gets rid of a lower card": lambda c: c.move.power == min(card.power for card in c.hand),
    "No simple rule speaks for it": lambda c: (
        min(card.power for card in c.hand) < c.move.power < max(card.power for card in c.hand)
    ),
    "It lets this trick go": lambda c: (
        c.move.power < best_so_far(c.game) and any(card.power > c.move.power for card in cards(c.legal))
    ),
    "No card that you may play beats": lambda c: all(
        card.power < best_so_far(c.game) for card in cards(c.legal)
    ),
    "since the turned card does not count": lambda c: c.game.trick and best_so_far(c.game) == -1,
    "It beats the .* highest so far": lambda c: c.move.power > best_so_far(c.game),
}


def must_follow(c, besides=()):
    """Each of the others who holds the suit can put no other card on the trick."""
    game, rng = c.end.copy(), Random(1)
    while game.trick and not game.is_over:
        if of_suit(game, game.turn, game.suit) and any(
            card.suit != game.suit and card not in besides for card in cards(game.legal_moves())
        ):
            return False
        game.play(random_move(game, rng))
    return True


def digs_on(c):
    if of_suit(c.end, c.player, c.end.suit):  # It has turned up, in a hand that the listener cannot see.
        return c.covered
    return c.end.legal_moves() == [Action.DRAW if c.end.stock else Action.PASS]


def happened(kind):
    return lambda c: any(event.kind == kind for event in c.events)


# Every sentence of the narration that makes a claim, with what must hold just after its move.
NARRATION = {
    r"others must play \w+ if they can\.": must_follow,
    r"others must play \w+ if they can, or the joker": lambda c: must_follow(c, [JOKER]),
    "the next card played sets the suit": lambda c: (
        (move := c.end.legal_moves()[0]) and c.end.after(move).events(len(c.end.moves))[0].suit == move.suit
    ),
    "The joker beats every card": lambda c: all(
        e.cards == (JOKER,) for e in trick_played_out(c.game, c.move, Random(1))[1] if e.kind == "won-trick"
    ),
    "must dig until that suit turns up": digs_on,
    r"digs \d+ cards": lambda c: (
        f"digs {len(list(takewhile(lambda move: move is Action.DRAW, c.end.moves[::-1])))} cards" in c.words
    ),
    "digs for that suit, unless they play the joker": lambda c: set(c.legal) <= {Action.DRAW, JOKER},
    "so the digging stops": lambda c: Action.DRAW not in c.end.legal_moves(),
    "joker that is dug up must be played": lambda c: c.end.legal_moves() == [JOKER],
    "may dig with or without the suit": lambda c: (Action.DRAW in c.end.legal_moves()) == bool(c.end.stock),
    "last card of the stock": lambda c: not c.end.stock,
    "That means no": lambda c: not c.game.stock and not of_suit(c.game, c.player, c.game.suit),
    "follows suit, and beats": lambda c: c.move.suit == c.game.suit and c.move.power > best_so_far(c.game),
    "share out the trick": lambda c: isinstance(c.end.legal_moves()[0], Take),
    "Nothing is left": lambda c: not c.end.trick,
    "the trick is set aside": happened("set-aside"),
    r"so \w leads next": lambda c: f"so {c.end.turn} leads next" in c.words,
    r"\. \w leads next": lambda c: f". {c.end.turn} leads next" in c.words,
    r"picks up \d+ card": lambda c: any(
        f"{name} picks up {c.end.cards_left(name) - c.game.cards_left(name)} card" in c.words
        for name in c.game.players
    ),
    "since the turned card does not count": lambda c: c.game.trick and best_so_far(c.game) == -1,
    "The turned .* does not count": lambda c: c.game.events()[0] in c.game.view(None).trick_events,
    "the lead passes on": lambda c: f"passes on to {c.end.turn}." in c.words,
    r"\w wins!": lambda c: c.end.is_over and c.end.winner == c.player,
    "the game ends, and the fewest": lambda c: not c.end.stock and has_fewest(c.end),
    " tie, and": lambda c: (
        len(
            {
                c.end.cards_left(name)
                for name in re.findall(r"\b[A-H]\b", c.words.split("cards win.")[1].split(" tie")[0])
            }
        )
        == 1
    ),
    "wins, with": lambda c: f"{c.end.winner} wins, with {c.end.cards_left(c.end.winner)} card" in c.words,
    "drops out": lambda c: c.player in c.end.out,
    "still holds cards, and loses": lambda c: f"Only {c.end.loser} " in c.words,
}
PROMPTS = {
    "any card": lambda c: set(c.legal) == set(c.hand),
    "so dig|: dig": lambda c: c.legal == [Action.DRAW] and not of_suit(c.game, c.player, c.game.suit),
    "so pass|: pass": lambda c: c.legal == [Action.PASS] and not c.game.stock,
    "take a card": lambda c: isinstance(c.legal[0], Take),
}


TIPS = {
    "Your last card": lambda c: len(c.hand) == 1 and c.player in c.game.after(c.hand[0]).out,
    "Only the .* fits": lambda c: len(c.legal) == 1 and card_name(c.legal[0]) in c.words,
    "you cannot beat": lambda c: all(card.power < best_so_far(c.game) for card in cards(c.legal)),
    "get the next lead": lambda c: any(card.power > best_so_far(c.game) for card in cards(c.legal)),
    "can get you the lead later": lambda c: isinstance(c.legal[0], Take),
    "lead the suit": lambda c: not c.game.trick,
    "lead a card that nobody": lambda c: any(
        not any(
            other.suit in (card.suit, "joker") and other.power > card.power
            for name, hand in {**c.game.hands, "the stock": c.game.stock}.items()
            for other in hand
            if name != c.player
        )
        for card in c.hand
    ),
    "has no": lambda c: (
        not any(
            of_suit(c.game, c.words.split()[1], card.suit)
            for card in c.hand
            if card is not JOKER and suit_name(card.suit) in c.words
        )
    ),
}


class Case:
    def __init__(self, game, move, words, end=None, events=(), covered=False):
        self.game, self.move, self.words = game, move, words
        self.end, self.events, self.covered = end, events, covered
        self.player, self.legal, self.hand = game.turn, game.legal_moves(), game.hands[game.turn]


def check(claims, case, tried):
    found = [pattern for pattern in claims if re.search(pattern, case.words)]
    for pattern in found:
        assert claims[pattern](case), (case.words, case.move, case.game)
    tried.update(found)
    return found


@pytest.mark.parametrize("seeds", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_each_reason_of_the_coach_holds_in_the_real_deal_and_in_others_that_fit(seeds):
    tried = Counter()
    for game, rng in positions(seeds):
        view = game.view(game.turn)
        if len(view.legal) == 1 and rng.random() > 0.05:
            continue
        for deal in (game, imagine(view, rng)):
            for move in view.legal:
                case = Case(deal, move, reason(view, move).text, *trick_played_out(deal, move, rng))
                assert check(COACH, case, tried), f"no test for: {case.words}"
    assert set(COACH) - set(tried) == set()


@pytest.mark.parametrize("seeds", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_each_claim_of_the_narration_holds(seeds):
    tried = Counter()
    for game, _rng in positions(seeds):
        check(PROMPTS, Case(game, None, Turns(game, game.players).prompt()), tried)
        for move in game.legal_moves():
            end = game.after(move)
            for shown, detail in product((None, []) if move is Action.DRAW else (None,), ("full", "brief")):
                words = " ".join(tell(end, shown=shown, detail=detail))
                check(
                    NARRATION, Case(game, move, words, end, end.events(len(game.moves)), shown == []), tried
                )
    assert (set(NARRATION) | set(PROMPTS)) - set(tried) == set()


def test_each_tip_holds():
    tried = Counter()
    for game, _rng in positions(seeds=2):
        case = Case(game, None, tip(game.view(game.turn)).text)
        assert check(TIPS, case, tried) or set(case.legal) <= set(Action), case.words
    assert set(TIPS) == set(tried)


def hint_after(settings, seed, moves):
    page = Page("play").do(*settings, f"start {seed}")
    for move in moves.split():
        page.settle().do(f"play {move}")
    return page.settle().do("hint").settle().said("note")


def test_the_coach_does_not_name_who_will_pick_up():
    said = hint_after([], 87, "6H 5S 5D QH 9S 9H draw draw 7S")
    assert "D has shown that they have no" in said and "this trick will end in a pickup" in said


def test_a_low_card_is_given_no_good_chance():
    view = Game({"A": "2O 1E", "B": "5O 6E"}, game="burro").view("A")
    assert reason(view, Card("2O", "burro")).text == "No suit card of yours is higher."


def test_a_forced_joker_that_is_dug_up_stops_the_digging():
    game = Game({"A": "3H 4H", "B": "2C"}, stock="5S JK 9H", moves="3H, draw, draw", joker="forced")
    assert "must be played, so the digging stops" in tell(game).why and "must dig" not in tell(game).why


@pytest.mark.parametrize("wrong", ["pass", "draw", "play 6D"])
def test_a_refusal_does_not_read_out_a_covered_hand(wrong):
    page = Page("walkthrough", record="worked-example").do("present", "cover B", "whatif", "play KS", wrong)
    assert "Show the covered cards" in page.said("bad") and not re.search("4♠|10♠|4S|10S", str(page.view))
    assert "4♠" in page.do("cover B", "pass").said("bad")


def test_a_hint_or_a_note_does_not_name_a_covered_card():
    page = Page("annotated", record="first-hand").do("present", "cover Sari", "hint")
    assert "3♥" not in page.said() and "3♥" in page.do("cover Sari", "hint").said()

"""Finding a new seeded position that makes the same point as a composed one.

Small random deals are played at random until one has the composed position's
features. So a new drill gets endless practice with no code of its own.
"""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import ClassVar

from cangkul import Action, Game, Rules
from cangkul.cards import JOKER
from cangkul.events import Trick
from cangkul.start import shuffled
from cangkul.strategy.bots import pick

from .steps import Drill, game_at, learner
from .task import Task, moved_to

MOST_DEALS = 1500  # The rarest of our own drills needs about 80.


class TooWideError(Exception):
    """A position has more ways to play on than can be searched while a learner waits."""


class SearchedTask(Task):
    """One whose point lies in a single trick."""

    is_about_a_finished_trick: ClassVar[bool] = False  # And not about the move that comes next.

    @abstractmethod
    def features(self, game: Game) -> object:
        """A fresh position is one that has the same."""

    def is_worth_asking(self, game: Game) -> bool:
        return True

    def found_at(self, drill: Drill, game: Game, rng: Random) -> Drill | None:
        """The drill at a position that has its features, unless that will not do after all."""
        return moved_to(drill, game)

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        trick = self._own_trick(game_at(drill.position))
        wanted = trick and self.features(trick)
        with suppress(TooWideError):
            if not (trick and wanted and self.is_worth_asking(trick)):
                return None
            for game in first_tricks(trick, rules or trick.rules, rng):
                fits = self.features(game) == wanted and not self.fault(game) and self.is_worth_asking(game)
                if fits and (found := self.found_at(drill, game, rng)):
                    return found
        return None

    def _own_trick(self, model: Game) -> Game | None:
        """The same position, as a game that began with the trick in question. None if the learner is out by then."""
        tricks = Trick.every(model.events())
        if tricks and tricks[-1].next_leader and not self.is_about_a_finished_trick:
            begins = model.ply
        elif len(tricks) > 1:
            begins = tricks[-2].events[-1].ply
        else:
            return model
        then = model.at(begins)
        if learner(model) in then.out:
            return None
        hands = {name: hand for name, hand in then.hands.items() if hand}
        rules = led_by_a_player(model.rules)
        return Game(hands, then.stock, lead=then.turn, moves=model.moves[begins:], game=rules)


def led_by_a_player(rules: Rules) -> Rules:
    return Rules.of(rules, opening="lead") if rules.has_options else rules


def random_deals(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Deals shaped like the model's."""
    _rules, players, hands, stock, _lead = model.start
    sizes = [len(hand) for hand in hands]
    in_play = sum(sizes) + len(stock)
    pack = [card for card in rules.pack.cards.values() if card is not JOKER]
    for attempt in range(MOST_DEALS):
        # Every other deal is from a few suits only, or tricks that everyone follows would be rare.
        suits = list(rules.pack.suits.values())
        if attempt % 2 == 0 and in_play <= 3 * len(rules.pack.ranks):
            suits = [suits.pop(pick(range(len(suits)), rng)) for _ in range(3)]
        cards = shuffled([card for card in pack if card.suit in suits], rng)[:in_play]
        if in_play > len(pack):
            cards.insert(pick(range(in_play), rng), JOKER)
        elif rules.joker != "none":
            cards[pick(range(in_play), rng)] = JOKER
        piles = [tuple(cards.pop() for _ in range(size)) for size in sizes]
        if rules.opening == "turned" and cards == [JOKER]:
            continue
        yield Game(dict(zip(players, piles, strict=True)), cards, lead=pick(players, rng), game=rules)


def first_tricks(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Every position in the first trick of such deals."""
    for game in random_deals(model, rules, rng):
        while not (game.is_over and game.trick):
            yield game
            if game.is_over or (game.moves and not game.trick):
                break
            move = pick(game.legal_moves(), rng)
            game.play(Action.TOPPLE if move is Action.DRAW and Action.TOPPLE in model.moves else move)


def one_hand(model: Game, rules: Rules, rng: Random, same: int, others: int) -> Game:
    """The learner holds so many cards of one suit, and so many of the rest."""
    cards = shuffled([card for card in rules.pack.cards.values() if card is not JOKER], rng)
    suit = [card for card in cards if card.suit == cards[0].suit]
    rest = [card for card in cards if card not in suit]
    hands = {learner(model): suit[:same] + rest[:others], model.players[1]: rest[-1:]}
    return Game(hands, game=led_by_a_player(rules))

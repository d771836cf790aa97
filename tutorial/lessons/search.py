"""Finds a new seeded position that makes the same point as a composed one, which is called the model.

Small random deals are played at random until one has the model's features. So a new drill gets endless
practice with no code of its own.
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

MOST_DEALS = 1500  # The limit for one search. The rarest of our own drills needs about 80.


class TooWideError(Exception):
    """A position has more ways to play on than can be searched while a learner waits."""


class SearchedTask(Task):
    """A task whose point lies in a single trick, so that a search of random deals can find new positions."""

    # Whether the question is about the trick that has just ended, rather than the move that comes next.
    is_about_a_finished_trick: ClassVar[bool] = False

    @abstractmethod
    def features(self, game: Game) -> object:
        """Return the facts that a fresh position must share with this one."""

    def is_worth_asking(self, game: Game) -> bool:
        return True

    def found_at(self, drill: Drill, game: Game, rng: Random) -> Drill | None:
        """Return the drill at a position with the right features, or None if it will not do after all."""
        return moved_to(drill, game)

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        model = self._as_first_trick(game_at(drill.position))
        wanted = model and self.features(model)
        with suppress(TooWideError):
            if not (model and wanted and self.is_worth_asking(model)):
                return None
            for game in first_tricks(model, rules or model.rules, rng):
                fits = self.features(game) == wanted and not self.fault(game) and self.is_worth_asking(game)
                if fits and (new_drill := self.found_at(drill, game, rng)):
                    return new_drill
        return None

    def _as_first_trick(self, model: Game) -> Game | None:
        """Return the same position as a game that began with the trick in question.

        Return None if the learner is out when that trick begins.
        """
        tricks = Trick.every(model.events())
        if tricks and tricks[-1].next_leader and not self.is_about_a_finished_trick:
            first_ply = model.ply
        elif len(tricks) > 1:
            first_ply = tricks[-2].events[-1].ply
        else:
            return model
        at_start = model.at(first_ply)
        if learner(model) in at_start.out:
            return None
        hands = {name: hand for name, hand in at_start.hands.items() if hand}
        rules = led_by_a_player(model.rules)
        return Game(hands, at_start.stock, lead=at_start.turn, moves=model.moves[first_ply:], game=rules)


def led_by_a_player(rules: Rules) -> Rules:
    """Return the same rules, but with the first trick led by a player and not by a turned card."""
    return Rules.of(rules, opening="lead") if rules.has_options else rules


def random_deals(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Yield random deals with the model's players, and with hands and a stock of the same sizes."""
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
    """Yield every position in the first trick of each of `random_deals`, played at random."""
    for game in random_deals(model, rules, rng):
        while not (game.is_over and game.trick):
            yield game
            if game.is_over or (game.moves and not game.trick):
                break
            move = pick(game.legal_moves(), rng)
            game.play(Action.TOPPLE if move is Action.DRAW and Action.TOPPLE in model.moves else move)


def one_hand(model: Game, rules: Rules, rng: Random, same: int, others: int) -> Game:
    """Return a game in which the learner holds `same` cards of one suit, and `others` cards of other suits."""
    cards = shuffled([card for card in rules.pack.cards.values() if card is not JOKER], rng)
    of_suit = [card for card in cards if card.suit == cards[0].suit]
    of_other_suits = [card for card in cards if card not in of_suit]
    hands = {learner(model): of_suit[:same] + of_other_suits[:others], model.players[1]: of_other_suits[-1:]}
    return Game(hands, game=led_by_a_player(rules))

"""Another one: a new seeded position that makes the same point as a composed drill.

Small random deals are played at random until one has the composed position's
features. So a new drill gets endless practice with no code of its own.
"""

from collections.abc import Iterator
from random import Random

from cangkul import Action, Game, GameError, IllegalMoveError, Move, Rule, Rules
from cangkul.cards import JOKER
from cangkul.start import shuffled
from cangkul.strategy.bots import pick
from tutorial.course.steps import CAST, YOU, Drill, Slip, Task

from .features import features
from .puzzle import Puzzle

MOST_DEALS = 20_000  # A few hundred are enough for the rarest of the drills.
TABLE_SIZES = (3, 4, 5)  # The game is best with these.


def fresh(drill: Drill, seed: int, rules: Rules | None = None) -> tuple[Game, Slip | None]:
    """A position for the drill, under its own rules or under others by which its point holds too."""
    model, rng = drill.position.start(), Random(f"{drill.id} {seed}")
    rules = rules or model.rules
    if drill.position.seed is not None:
        players = CAST[: min(pick(TABLE_SIZES, rng), rules.deals_to)]
        return Game.deal(rules, players, seed, lead=pick(players, rng)), None
    if drill.task in (Task.HIGHEST, Task.SUIT):
        cards = shuffled(rules.pack.cards.values(), rng)
        same = [card for card in cards if card.suit == cards[0].suit]
        others = [card for card in cards if card not in same]
        hand = same[:4] if drill.task is Task.HIGHEST else same[:3] + others[:4]
        return Game({YOU: hand, CAST[1]: others[-1:]}, game=rules), None
    wanted = features(drill.task, model)
    broken = drill.slip and _broken(model, drill.slip)
    for game in _random_positions(model, rules, rng):
        if features(drill.task, game) == wanted and _is_worth_asking(drill.task, game):
            if not broken:
                return game, None
            if slips := [slip for slip in _slips(game) if _broken(game, slip) is broken]:
                return game, pick(slips, rng)
    raise LookupError(f"no deal makes the point of the drill {drill.id}")


def holds(drill: Drill, rules: Rules) -> bool:
    """Whether a drill's position makes the same point under other rules."""
    if drill.position.seed is not None:
        return True
    model = drill.position.start()
    try:
        game = Game.from_start(model.start._replace(rules=rules), model.moves)
    except GameError:
        return False
    return features(drill.task, game) == features(drill.task, model)


def _random_positions(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Every position in the first trick of deals shaped like the model's."""
    _rules, players, hands, stock, _lead = model.start
    sizes = [len(hand) for hand in hands]
    in_play = sum(sizes) + len(stock)
    pack = [card for card in rules.pack.cards.values() if card is not JOKER]
    for attempt in range(MOST_DEALS):
        # Every other deal is from a few suits only, or tricks that everyone follows would be rare.
        suits = list(rules.pack.suits.values())
        if attempt % 2 == 0:
            suits = [suits.pop(pick(range(len(suits)), rng)) for _ in range(3)]
        cards = shuffled([card for card in pack if card.suit in suits], rng)[:in_play]
        if rules.joker != "none":
            cards[pick(range(in_play), rng)] = JOKER
        piles = [tuple(cards.pop() for _ in range(size)) for size in sizes]
        game = Game(dict(zip(players, piles, strict=True)), cards, lead=pick(players, rng), game=rules)
        while not (game.is_over and game.trick):
            yield game
            if game.moves and not game.trick:
                break
            move = pick(game.legal_moves(), rng)
            game.play(Action.TOPPLE if move is Action.DRAW and Action.TOPPLE in model.moves else move)


def _is_worth_asking(task: Task, game: Game) -> bool:
    """A puzzle needs a right move and a wrong one; marking needs a card that is not to be marked."""
    if task in (Task.WIN, Task.OUT):
        return 0 < len(Puzzle(game, task).winning_moves(game)) < len(game.legal_moves())
    return task is not Task.MARK or len(game.legal_moves()) < len(game.hands[YOU])


def _slips(game: Game) -> Iterator[Slip]:
    for ply in range(1, game.ply):
        then = game.at(ply)
        moves: list[Move] = [*then.hands[then.turn or ""], Action.DRAW]
        yield from (Slip(ply, str(move)) for move in moves)


def _broken(game: Game, slip: Slip) -> Rule | None:
    try:
        game.at(slip.ply).play(slip.move)
    except IllegalMoveError as error:
        return error.rule
    return None

"""Another one: a new seeded position that makes the same point as a composed drill.

Small random deals are played at random until one has the composed position's
features. So a new drill gets endless practice with no code of its own.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from cangkul import Action, Game, GameError, IllegalMoveError, Move, Rule, Rules
from cangkul.cards import JOKER
from cangkul.events import Trick
from cangkul.start import shuffled
from cangkul.strategy.bots import pick
from tutorial.course.steps import (
    ABOUT_THE_DEAL,
    AT_YOUR_TURN,
    Drill,
    Slip,
    Task,
    game_at,
    learner,
    position_of,
)

from .features import features
from .goal import Goal, TooWideError
from .needs import lacks
from .twin import in_other_suits

MOST_DEALS = 1500  # The rarest of our own drills needs about 80.
MOST_POSITIONS = 500  # To search in each. Our own puzzles need fewer than a hundred.
TABLE_SIZES = (3, 4, 5)  # The game is best with these.
CAST = ("Sari", "Budi", "Dewi", "Eko", "Rina")  # For seats that the composed position does not have.


def fresh(drill: Drill, seed: int, rules: Rules | None = None) -> Drill:
    """The drill at a new position, under its own rules or under others by which its point holds too.

    Only its author knows the point of a narrowed drill. That one comes back in other suits, and so
    does one whose like cannot be found.
    """
    model = game_at(drill.position)
    found = None if drill.right else _like(drill, model, rules, seed)
    if not found:
        return in_other_suits(drill, seed)
    game, slip = found
    return Drill(drill.id, drill.task, position_of(game), teaches=drill.teaches, slip=slip)


def _like(drill: Drill, model: Game, rules: Rules | None, seed: int) -> tuple[Game, Slip | None] | None:
    task, rng = drill.task, Random(f"{drill.id} {seed}")
    if task in ABOUT_THE_DEAL:
        return _new_deal(model, rules or model.rules, seed, rng), None
    if task in (Task.HIGHEST, Task.SUIT):
        return _new_hand(task, model, rules or model.rules, rng), None
    trick = _own_trick(task, model)
    wanted = trick and features(task, trick)
    broken = drill.slip and _broken(model, drill.slip)
    with suppress(TooWideError):
        if not (trick and wanted and _is_worth_asking(task, trick)):
            return None
        for game in _random_positions(trick, rules or trick.rules, rng):
            if features(task, game) == wanted and not lacks(task, game) and _is_worth_asking(task, game):
                if not broken:
                    return game, None
                if slips := [slip for slip in slips_in(game) if _broken(game, slip) is broken]:
                    return game, pick(slips, rng)
    return None


def _new_deal(model: Game, rules: Rules, seed: int, rng: Random) -> Game:
    taken = {name.casefold() for name in model.players}
    names = [*model.players, *(name for name in CAST if name.casefold() not in taken)]
    players = names[: min(pick(TABLE_SIZES, rng), rules.deals_to)]
    return Game.deal(rules, players, seed, lead=pick(players, rng))


def _new_hand(task: Task, model: Game, rules: Rules, rng: Random) -> Game:
    cards = shuffled([card for card in rules.pack.cards.values() if card is not JOKER], rng)
    same = [card for card in cards if card.suit == cards[0].suit]
    others = [card for card in cards if card not in same]
    hand = same[:4] if task is Task.HIGHEST else same[:3] + others[:4]
    return Game({learner(model): hand, model.players[1]: others[-1:]}, game=_led_by_a_player(rules))


def _led_by_a_player(rules: Rules) -> Rules:
    return Rules.of(rules, opening="lead") if rules.has_options else rules


def _own_trick(task: Task, model: Game) -> Game | None:
    """The same position, as a game that began with the trick in question. None if the learner is out by then."""
    tricks = Trick.every(model.events())
    if tricks and tricks[-1].next_leader and task in (*AT_YOUR_TURN, Task.ENDING):
        begins = model.ply
    elif len(tricks) > 1:
        begins = tricks[-2].events[-1].ply
    else:
        return model
    then = model.at(begins)
    if learner(model) in then.out:
        return None
    hands = {name: hand for name, hand in then.hands.items() if hand}
    rules = _led_by_a_player(model.rules)
    return Game(hands, then.stock, lead=then.turn, moves=model.moves[begins:], game=rules)


def holds(drill: Drill, rules: Rules) -> bool:
    """Whether a drill's position makes the same point under other rules."""
    if drill.task in ABOUT_THE_DEAL:
        return True
    model = game_at(drill.position)
    try:
        game = Game.from_start(model.start._replace(rules=rules), model.moves)
    except GameError:
        return False
    return features(drill.task, game) == features(drill.task, model) and not lacks(drill.task, game)


def _random_positions(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Every position in the first trick of deals shaped like the model's."""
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
        game = Game(dict(zip(players, piles, strict=True)), cards, lead=pick(players, rng), game=rules)
        while not (game.is_over and game.trick):
            yield game
            if game.is_over or (game.moves and not game.trick):
                break
            move = pick(game.legal_moves(), rng)
            game.play(Action.TOPPLE if move is Action.DRAW and Action.TOPPLE in model.moves else move)


def _is_worth_asking(task: Task, game: Game) -> bool:
    """A puzzle needs a right move and a wrong one; marking needs a card that is not to be marked."""
    if task in (Task.WIN, Task.OUT):
        return 0 < len(Goal(task, game, most=MOST_POSITIONS).winning_moves(game)) < len(game.legal_moves())
    return task is not Task.MARK or len(game.legal_moves()) < len(game.hands[learner(game)])


def slips_in(game: Game) -> list[Slip]:
    """Each illegal move that could stand in the place of one after the first."""
    slips = []
    for ply in range(1, game.ply):
        then = game.at(ply)
        moves: list[Move] = [*then.hands[then.turn or ""], Action.DRAW]
        slips += [(ply, str(move)) for move in moves]
    return [slip for slip in slips if _broken(game, slip)]


def _broken(game: Game, slip: Slip) -> Rule | None:
    ply, move = slip
    try:
        game.at(ply).play(move)
    except IllegalMoveError as error:
        return error.rule
    return None

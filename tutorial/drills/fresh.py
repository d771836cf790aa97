"""Another one: a new seeded position that makes the same point as a composed drill.

Small random deals are played at random until one has the composed position's
features. So a new drill gets endless practice with no code of its own.
"""

from collections.abc import Iterator
from random import Random

from cangkul import Action, Card, Game, IllegalMoveError, Move, Rule, Rules
from cangkul.cards import FRENCH, JOKER
from cangkul.start import shuffled
from cangkul.strategy.bots import pick
from tutorial.course.steps import CAST, YOU, Drill, Task

from .puzzle import Puzzle
from .quiz import finished_trick

MOST_DEALS = 20_000  # A few hundred are enough for the rarest of the drills.
Slip = tuple[int, str] | None
AT_YOUR_TURN = (Task.PLAY, Task.WIN, Task.OUT, Task.MARK, Task.DECIDE)


def fresh(drill: Drill, seed: int, relative: str | None = None) -> tuple[Game, Slip]:
    model, rng = drill.position.start(), Random(f"{drill.id} {seed}")
    rules = Rules.of(relative) if relative else model.rules
    if drill.position.seed is not None:
        players = CAST[: pick((3, 4, 5), rng)]
        return Game.deal(rules.game, players, f"{seed}", lead=pick(players, rng), **rules.options), None
    if drill.task in (Task.HIGHEST, Task.SUIT):
        cards = shuffled(rules.pack.cards.values(), rng)
        same = [card for card in cards if card.suit == cards[0].suit]
        others = [card for card in cards if card not in same]
        hand = same[:4] if drill.task is Task.HIGHEST else same[:3] + others[:4]
        return Game({YOU: hand, CAST[1]: others[-1:]}, game=rules.game), None
    wanted = _features(drill.task, model)
    broken = drill.slip and _broken(model, *drill.slip)
    for game in _random_positions(model, rules, rng):
        if _features(drill.task, game) == wanted and _is_worth_asking(drill.task, game):
            if not broken:
                return game, None
            if slips := [slip for slip in _slips(game) if _broken(game, *slip) is broken]:
                return game, pick(slips, rng)
    raise LookupError(f"no deal makes the point of the drill {drill.id}")


def _random_positions(model: Game, rules: Rules, rng: Random) -> Iterator[Game]:
    """Every position in the first trick of deals shaped like the model's."""
    _rules, players, hands, stock, _lead = model.start
    sizes = [len(hand) for hand in hands]
    in_play = sum(sizes) + len(stock)
    pack = [card for card in rules.pack.cards.values() if card is not JOKER]
    for attempt in range(MOST_DEALS):
        # Every other deal is from a few suits only, or tricks that everyone follows would be rare.
        suits = list(rules.pack.suits.values())
        suits = suits if attempt % 2 else [suits.pop(pick(range(len(suits)), rng)) for _ in range(3)]
        cards = shuffled([card for card in pack if card.suit in suits], rng)[:in_play]
        if rules.joker != "none":
            cards[pick(range(in_play), rng)] = JOKER
        piles = [tuple(cards.pop() for _ in range(size)) for size in sizes]
        game = Game(
            dict(zip(players, piles, strict=True)),
            cards,
            lead=pick(players, rng),
            game=rules.game,
            **rules.options,
        )
        while not game.is_over:
            yield game
            if game.moves and not game.trick:
                break
            move = pick(game.legal_moves(), rng)
            game.play(Action.TOPPLE if move is Action.DRAW and Action.TOPPLE in model.moves else move)


def _features(task: Task, game: Game) -> object:
    """What makes a position an example of the same point. None where the task cannot be set."""
    events, legal = game.events(), game.legal_moves()
    kinds = [event.kind for event in events]
    if task in AT_YOUR_TURN:
        if game.turn != YOU or "gets-lead" in kinds:
            return None
        ahead = [card for card in game.stock if card.suit == game.suit or card is JOKER][:1]
        return (
            sorted({str(move) if isinstance(move, Action) else type(move).__name__ for move in legal}),
            game.suit is None,
            kinds[-1:] in (["dug"], ["toppled"]),
            bool(game.stock),
            (JOKER in game.hands[YOU], JOKER in legal, game.trick[:1] == (JOKER,)),
            [card is JOKER for card in ahead] if Action.DRAW in legal else None,
        )
    if task is Task.ENDS:
        return len(game.hands[game.turn or ""]) == 1 and isinstance(legal[0], Card) and _ends_now(game)
    if not any(event.kind == "won-trick" for event in game.events(len(game.moves) - 1)):
        return None
    trick = finished_trick(game)
    played = [event.cards[0] for event in trick if event.kind in ("led", "followed")]
    won = next(event for event in trick if event.kind == "won-trick")
    usual = max(played, key=lambda card: (FRENCH.cards.get(f"{card.rank}S") or card).power)
    return (
        kinds.count("passed"),
        "dug" in kinds,
        JOKER in played,
        won.player in game.out,
        usual is won.cards[0] or game.rules.play_on,
    )


def _ends_now(game: Game) -> bool:
    after = game.copy()
    after.play(game.legal_moves()[0])
    return after.is_over and bool(game.trick)


def _is_worth_asking(task: Task, game: Game) -> bool:
    """A puzzle needs a right move and a wrong one; marking needs a card that is not to be marked."""
    if task in (Task.WIN, Task.OUT):
        return 0 < len(Puzzle(game, task).winning_moves(game)) < len(game.legal_moves())
    return task is not Task.MARK or len(game.legal_moves()) < len(game.hands[YOU])


def _slips(game: Game) -> Iterator[tuple[int, str]]:
    for ply in range(1, len(game.moves)):
        then = Game.from_start(game.start, game.moves[:ply])
        moves: list[Move] = [*then.hands[then.turn or ""], Action.DRAW]
        yield from ((ply, str(move)) for move in moves)


def _broken(game: Game, ply: int, move: str) -> Rule | None:
    try:
        Game.from_start(game.start, [*game.moves[:ply], move])
    except IllegalMoveError as error:
        return error.rule
    return None

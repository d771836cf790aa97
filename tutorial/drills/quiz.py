"""Drills that are answered by choosing: who wins, who leads, dig or pass, and the like."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from random import Random

from cangkul import Action, Card, Game, Match, Move, Rules, Take
from cangkul.events import Trick
from cangkul.notation import parse_move
from cangkul.start import shuffled
from cangkul.strategy import thumb_bot
from tutorial.actions.activity import require
from tutorial.course.steps import Slip, Task, learner
from tutorial.screen.screen import Scene, Screen, Spread
from tutorial.words.language import _, join, translated
from tutorial.words.names import card_count, card_name, card_names, rank_order, suit_name
from tutorial.words.narration import tell
from tutorial.words.refusals import refusal
from tutorial.words.rules import rules_name

from . import questions
from .exercise import Exercise
from .questions import NOBODY, Question

LIKELY_DEALS = (4, 5, 7, 10)  # The family's own sizes of a hand, and one that is too many.
SHORT_MATCH = 3  # Penalty points.
_ABOUT_A_TRICK = {
    Task.WINNER: questions.who_wins,
    Task.LEADER: questions.who_leads,
    Task.PICKUP: questions.who_picks_up,
    Task.COUNT: questions.how_many,
}


@dataclass
class Quiz(Exercise):
    """A question, with what is on the felt while it is open and once it is answered."""

    question: Question
    before: Scene | Spread | None
    after: Scene | Spread | None
    notes: dict[str, str] = field(default_factory=dict)  # The author's words on an answer.
    answer: str | None = None
    revealed: bool = False

    @property
    def solved(self) -> bool:
        return self.revealed or self.answer in self.question.right

    def actions(self) -> list[str]:
        if self.revealed:
            return ["reveal"]
        return [f"answer {self.answer}"] if self.solved else []

    def on_answer(self, answer: str) -> None:
        require(not self.solved and answer in self.question.labels)
        self.answer = answer
        self.slipped = not self.solved

    def on_reveal(self, _rest: str) -> None:
        require(not self.solved)
        self.revealed = self.slipped = True

    def screen(self) -> Screen:
        board = self.after if self.solved else self.before
        screen = Screen(boards=[board] if board else [])
        self.question.show(screen, self.answer, self.revealed)
        screen.say("note", translated(self.notes.get(self.answer or "", "")))
        screen.reveal = None if self.solved else "reveal"
        return screen


def _own_hand(game: Game) -> Scene:
    return Scene(game, [learner(game)], learner(game))


def finished_trick(game: Game) -> Trick:
    """The trick that has just ended, with any sharing out carried through."""
    while game.turn and isinstance(move := game.legal_moves()[0], Take):
        game = game.after(move)
    return Trick.last(game.events())


def about_a_trick(task: Task, game: Game) -> Quiz:
    question = _ABOUT_A_TRICK[task](finished_trick(game), game.players)
    held = Scene(game, game.players, frozen=True, asking=True)
    return Quiz(question, held, Scene(game, game.players, frozen=task is Task.WINNER))


def highest(game: Game) -> Quiz:
    hand = shuffled(game.hands[learner(game)], Random(repr(game)))  # A sorted hand would give it away.
    best = max(hand, key=lambda card: card.power)
    order = rank_order(game.rules.pack.ranks)
    wrong = {
        str(card): _(
            "Something here beats the {card}. From low to high: {ranks}.", card=card_name(card), ranks=order
        )
        for card in hand
        if card is not best
    }
    reason = _("The {card} is the highest of these.", card=card_name(best))
    question = Question(
        _("Which card is highest?"), {str(card): card_name(card) for card in hand}, wrong, reason
    )
    taps = {card: f"answer {card}" for card in hand}
    return Quiz(question, Spread([("", hand)], taps), Spread([("", hand)], marks={best: "lit"}))


def decide(game: Game) -> Quiz:
    legal = game.legal_moves()
    cards = [move for move in legal if isinstance(move, Card)]
    moves: dict[str, Move] = {
        "card": (cards or game.hands[learner(game)])[0],
        "draw": Action.DRAW,
        "pass": Action.PASS,
    }
    wrong = {key: why for key, move in moves.items() if (why := refusal(game, move, learner(game)))}
    suit = suit_name(game.suit)
    if cards and len(wrong) == 1:
        reason = _(
            "At this table you have a choice: the {cards} can be played, but need not be.",
            cards=card_names(cards),
        )
    elif cards:
        reason = wrong["pass"]
    elif game.stock:
        reason = _("You have no {suit}, and there are cards in the stock. You must dig.", suit=suit)
    else:
        reason = wrong["card"]
    labels = {"card": _("Play a card"), "draw": _("Dig"), "pass": _("Pass")}
    scene = _own_hand(game)
    return Quiz(Question(_("It is your turn. What can you do?"), labels, wrong, reason), scene, scene)


def spot(game: Game, slip: Slip) -> Quiz:
    """A whole trick with one move swapped for an illegal one."""
    slipped_at, illegal = slip[0], parse_move(slip[1], game.rules.pack)
    labels, wrong, reason = {}, {}, ""
    for ply, move in enumerate(game.moves):
        then = game.at(ply)
        labels[str(ply)] = _claim(then, illegal if ply == slipped_at else move)
        if ply == slipped_at:
            reason = refusal(then, illegal, None) or ""
        else:
            wrong[str(ply)] = _("That move is legal. {why}", why=tell(then.after(move)).why)
    scene = Scene(game.at(0), game.players)
    prompt = _("A trick from these hands goes like this. Which move breaks a rule?")
    return Quiz(Question(prompt, labels, wrong, reason), scene, scene)


def _claim(game: Game, move: Move) -> str:
    if move is Action.DRAW:
        return _("{name} digs a card from the stock.", name=game.turn)
    if move is Action.TOPPLE:
        return _("{name} topples the stock!", name=game.turn)
    if isinstance(move, Take):
        return _("{name} takes the {card}.", name=game.turn, card=card_name(move.card))
    if not isinstance(move, Card):
        return _("{name} passes.", name=game.turn)
    if game.trick:
        return _("{name} plays the {card}.", name=game.turn, card=card_name(move))
    return _("{name} leads the {card}.", name=game.turn, card=card_name(move))


def ends(game: Game) -> Quiz:
    """The hand's last move is about to be made."""
    after = game.after(game.legal_moves()[0])
    wrong = {NOBODY: _("Look at {name}'s hand: that one card can be played now.", name=game.turn)}
    if after.loser:
        prompt = _("{name} is about to play. Who loses the game?", name=game.turn)
        wrong |= {name: _("{name} ends with no cards, and so is safe.", name=name) for name in after.out}
    elif not after.out:
        prompt = _("{name}'s move will end this trick. Who wins the game?", name=game.turn)
        wrong = {name: _why_not_fewest(name, after) for name in game.players if name != after.winner}
        wrong[NOBODY] = _("The stock is empty. At this table, the game ends with this trick.")
    else:
        prompt = _("{name} is about to play. Who wins the game?", name=game.turn)
        others = [name for name in game.players if name != after.winner]
        wrong |= {
            name: _("{name} will still hold cards. The first player with none wins.", name=name)
            for name in others
        }
    labels = {name: name for name in game.players} | {NOBODY: _("Nobody yet")}
    question = Question(prompt, labels, wrong, tell(after).result)
    return Quiz(question, Scene(game, game.players), Scene(after, game.players))


def _why_not_fewest(name: str, ended: Game) -> str:
    cards = ended.cards_left(name)
    if cards == ended.cards_left(ended.winner or ""):
        return _(
            "{name} ties for the fewest cards. Count round from the player who would lead next.", name=name
        )
    return _(
        "{name} will end with {cards}, and another player with fewer.", name=name, cards=card_count(cards)
    )


def dealt(game: Game) -> Quiz:
    size = game.rules.hand_size
    possible = [each for each in LIKELY_DEALS if each * len(game.players) <= len(game.rules.pack.cards)]
    labels = {str(each): card_count(each) for each in sorted({*possible, size})}
    wrong = {
        key: _("With {cards} each, the stock would be left with {other}. After a right deal it has {stock}.", cards=label,
               other=len(game.rules.pack.cards) - int(key) * len(game.players), stock=len(game.start.stock))
        for key, label in labels.items()
        if int(key) != size
    }  # fmt: skip
    prompt = _(
        "{names} sit down to play {game}. How many cards does each get?",
        names=join(game.players),
        game=rules_name(game.rules),
    )
    reason = _("Each gets {cards}, however many are playing.", cards=card_count(size))
    return Quiz(Question(prompt, labels, wrong, reason), None, _own_hand(game))


def left_in_stock(game: Game) -> Quiz:
    total, seats, size = len(game.rules.pack.cards), len(game.players), game.rules.hand_size
    left = len(game.stock)
    # The likely slips: one hand too few or too many, one hand alone, Cangkul's usual deal, and no turned card.
    guesses = {
        left,
        left + size,
        left - size,
        total - size,
        total - seats * Rules.of().hand_size,
        len(game.start.stock),
    }
    labels = {str(guess): card_count(guess) for guess in sorted(guesses) if guess >= 0}
    turning = _("One more is turned up.") if game.rules.opening == "turned" else ""
    clue = _(
        "First count the cards that are dealt: {size} for each of {count} players.", size=size, count=seats
    )
    wrong = {key: f"{clue} {turning}".strip() for key in labels if int(key) != left}
    facts = _(
        "The pack has {total} cards, and {count} players get {size} each.",
        total=total,
        count=seats,
        size=size,
    )
    prompt = " ".join(filter(None, [facts, turning, _("How many are left for the stock?")]))
    reason = _(
        "The deal takes {dealt} of the {total} cards, and leaves {left}.",
        dealt=total - left,
        total=total,
        left=left,
    )
    hand = Spread([(_("Your hand:"), game.hands[learner(game)])])  # The table would show the stock's size.
    return Quiz(Question(prompt, labels, wrong, reason), hand, _own_hand(game))


def dealer(game: Game) -> Quiz:
    leader = game.turn or ""
    name = game.players[game.players.index(leader) - 1]
    if game.rules.clockwise:
        clue = _("Play goes clockwise, so the player on {name}'s left leads.", name=name)
    else:
        clue = _("Play goes anticlockwise, so the player on {name}'s right leads.", name=name)
    wrong = {other: clue for other in game.players if other != leader}
    prompt = _("{name} has dealt. Who leads the first trick?", name=name)
    question = Question(prompt, {other: other for other in game.players}, wrong, clue)
    return Quiz(question, Scene(game, [], asking=True), Scene(game, []))


@lru_cache(maxsize=16)  # It is asked for again with each action.
def _played_match(rules: Rules, players: tuple[str, ...], seed: str) -> Match:
    match, rng = Match(rules, players, seed, target=SHORT_MATCH), Random(seed)
    while not match.is_over:
        hand = match.next_hand() if match.hand.is_over else match.hand
        hand.play(thumb_bot(hand.view(hand.turn), rng))
    return match


def penalties(game: Game) -> Quiz:
    """A short match of Burro, played by bots."""
    matches = (_played_match(game.rules, game.players, f"{game!r} {attempt}") for attempt in count())
    match = next(
        match for match in matches if len(match.hands) > SHORT_MATCH + 1
    )  # Not one that gives itself away.
    prompt = _(
        "These players agreed on three points. The games were lost by {names}, in that order. Who loses the match?",
        names=join(hand.loser or "" for hand in match.hands),
    )
    wrong = {
        name: _("Count again. Penalty points for {name}: {points}.", name=name, points=points)
        for name, points in match.scores.items()
        if name != match.loser
    }
    reason = _("{name} is the first to reach three penalty points.", name=match.loser)
    question = Question(prompt, {name: name for name in game.players}, wrong, reason)
    return Quiz(question, Scene(game, [], asking=True), Scene(match.hand, game.players))

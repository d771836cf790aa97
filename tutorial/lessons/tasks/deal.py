"""The tasks "deal", "stock", "dealer" and "match" ask about a whole deal."""

from functools import lru_cache
from itertools import count
from random import Random

from cangkul import Game, Match, Rules
from cangkul.strategy import thumb_bot
from cangkul.strategy.bots import pick
from tutorial.actions.bots import CAST
from tutorial.lessons.paper_form import CardRow, PaperPart
from tutorial.lessons.quiz import MultipleChoice, Quiz
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import QuizTask, moved_to
from tutorial.screen.screen import Scene, Spread
from tutorial.words.language import N_, _, join
from tutorial.words.names import card_count
from tutorial.words.rules import name_without_hand_size

# These are the hand sizes of Cangkul and its relatives, and one size that is too large.
OFFERED_HAND_SIZES = (4, 5, 7, 10)
MATCH_TARGET_POINTS = 3  # The penalty points that lose a short match.
TABLE_SIZES = (3, 4, 5)  # The numbers of players with which the game is best.


class AboutTheDeal(QuizTask):
    """This is the base class of the tasks that ask about the set-up of a game."""

    def fault(self, game: Game) -> str | None:
        rules, players, hands, stock, _lead = game.start
        is_whole = len(players) * rules.hand_size + len(stock) == len(rules.pack.cards)
        if game.moves or not is_whole or {len(hand) for hand in hands} != {rules.hand_size}:
            return "it needs a whole deal with no moves, such as Game.deal(players=4, seed=1)"
        return None

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill:
        model = game_at(drill.position)
        rules = rules or model.rules
        taken = {name.casefold() for name in model.players}
        names = [*model.players, *(name for name in CAST if name.casefold() not in taken)]
        players = names[: min(pick(TABLE_SIZES, rng), rules.max_players_dealt)]
        return moved_to(drill, Game.deal(rules, players, seed, lead=pick(players, rng)))

    def holds_under(self, drill: Drill, rules: Rules) -> bool:
        return True

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return []


class CardsDealt(AboutTheDeal):
    name = "deal"
    title, rule = N_("How many cards are dealt?"), "deal"

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        size = game.rules.hand_size
        possible = [
            offered
            for offered in OFFERED_HAND_SIZES
            if offered * len(game.players) <= len(game.rules.pack.cards)
        ]
        labels = {str(offered): card_count(offered) for offered in sorted({*possible, size})}
        wrong = {
            key: _("With {cards} each, the stock would be left with {other}. After a right deal it has {stock}.", cards=label,
                   other=len(game.rules.pack.cards) - int(key) * len(game.players), stock=len(game.start.stock))
            for key, label in labels.items()
            if int(key) != size
        }  # fmt: skip
        prompt = _(
            "{names} sit down to play {game}. How many cards does each get?",
            names=join(game.players),
            game=name_without_hand_size(game.rules),
        )
        reason = _("Each gets {cards}, however many are playing.", cards=card_count(size))
        return Quiz(
            MultipleChoice(prompt, labels, wrong, reason), None, Scene(game, [learner(game)], learner(game))
        )


class CardsInStock(AboutTheDeal):
    name = "stock"
    title, rule = N_("How many cards are in the stock?"), "deal"

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        total, seats, size = len(game.rules.pack.cards), len(game.players), game.rules.hand_size
        left = len(game.stock)
        # The wrong guesses are the likely slips: dealing one hand too few or too many, dealing only one hand,
        # dealing Cangkul's usual number of cards, and forgetting the turned card.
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
            "First count the cards that are dealt: {size} for each of {count} players.",
            size=size,
            count=seats,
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
        # Only the hand is shown, since the whole felt would give away the stock's size.
        hand = Spread([(_("Your hand:"), game.hands[learner(game)])])
        return Quiz(
            MultipleChoice(prompt, labels, wrong, reason), hand, Scene(game, [learner(game)], learner(game))
        )

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return [CardRow(game.hands[learner(game)])]


class FirstLead(AboutTheDeal):
    name = "dealer"
    title, rule = N_("Who leads first?"), "lead"

    def fault(self, game: Game) -> str | None:
        turned = 'with opening="turned", nobody leads the first trick. Leave that option out'
        return super().fault(game) or (turned if game.rules.opening == "turned" else None)

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        leader = game.turn or ""
        dealer = game.players[game.players.index(leader) - 1]
        if game.rules.clockwise:
            clue = _("Play goes clockwise, so the player on {name}'s left leads.", name=dealer)
        else:
            clue = _("Play goes anticlockwise, so the player on {name}'s right leads.", name=dealer)
        wrong = {other: clue for other in game.players if other != leader}
        prompt = _("{name} has dealt. Who leads the first trick?", name=dealer)
        question = MultipleChoice(prompt, {other: other for other in game.players}, wrong, clue)
        return Quiz(question, Scene(game, [], asking=True), Scene(game, []))

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        clockwise = game.players if game.rules.clockwise else game.players[::-1]
        return [_("Clockwise round the table sit {names}.", names=join(clockwise))]


class MatchLoser(AboutTheDeal):
    name = "match"
    title, rule = N_("Who loses the match?"), "penalty-points"

    def fault(self, game: Game) -> str | None:
        no_loser = 'it counts penalty points. Use a game that finds a loser, such as "burro", or play_on=True'
        return super().fault(game) or (None if game.rules.play_on else no_loser)

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        """Ask who loses a short match, which bots have played under the rules of this game."""
        matches = (_played_match(game.rules, game.players, f"{game!r} {attempt}") for attempt in count())
        # If one player lost nearly every hand, the answer would be obvious.
        match = next(match for match in matches if len(match.hands) > MATCH_TARGET_POINTS + 1)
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
        question = MultipleChoice(prompt, {name: name for name in game.players}, wrong, reason)
        return Quiz(question, Scene(game, [], asking=True), Scene(match.hand, game.players))


@lru_cache(maxsize=16)  # The same match is asked for again with each action.
def _played_match(rules: Rules, players: tuple[str, ...], seed: str) -> Match:
    match, rng = Match(rules, players, seed, target=MATCH_TARGET_POINTS), Random(seed)
    while not match.is_over:
        hand = match.next_hand() if match.hand.is_over else match.hand
        hand.play(thumb_bot(hand.view(hand.turn), rng))
    return match

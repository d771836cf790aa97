"""Find problems in real deals, sort them into five levels, and write them to the package's file of problems.

Bots play seeded deals of plain Cangkul. A problem is a turn, once the stock is empty, at which exactly one move
goes out by force in as many tricks as the player holds cards. This takes about two minutes.
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import count
from random import Random
from typing import NamedTuple

from cangkul import Card, Game
from cangkul.cards import spell
from cangkul.strategy import SearchLimitError, habit_bot, play_out, solve, thumb_bot
from tutorial.lessons.tasks.playing.collection import FILE, SEATS
from tutorial.lessons.tasks.playing.defence import Defence
from tutorial.lessons.tasks.playing.goal import PROBLEM, Goal

PROBLEMS_PER_LEVEL = 36
# With these limits every hand is open on a phone that is 360 pixels wide, and the phone's search is quick.
MOST_CARDS_IN_A_HAND, MOST_CARDS_IN_ALL, MOST_POSITIONS = 8, 22, 1500


class Level(NamedTuple):
    cards: tuple[int, ...]  # The learner holds one of these numbers of cards.
    # A learner who guesses every move solves the problem one time in N, and N is within these bounds.
    least_odds: int
    most_odds: int
    # This many answers are the rule of thumb's move. With none, its opposite would always be right.
    thumb_answers: int


LEVELS = (
    Level((2,), 2, 2, thumb_answers=18),
    Level((3,), 3, 6, thumb_answers=9),
    Level((4,), 8, 12, thumb_answers=9),
    Level((4, 5), 16, 24, thumb_answers=9),
    Level((5,), 32, 120, thumb_answers=6),
)


class Found(NamedTuple):
    deal: int
    game: Game
    odds: Fraction
    is_thumbs_move: bool

    @property
    def cards_in_all(self) -> int:
        return sum(map(len, self.game.start.hands))


def from_this_trick(game: Game) -> Game:
    """Return the position as a game that begins with the trick on the table, with the player in turn first."""
    moves_made = len(game.tricks[-1].plays) + len(game.tricks[-1].passed) if game.trick else 0
    before, first = game.at(game.ply - moves_made), game.players.index(str(game.turn))
    names = dict(zip(game.players[first:] + game.players[:first], SEATS, strict=False))
    hands = {name: before.hands[player] for player, name in names.items()}
    return Game(hands, lead=names[str(before.turn)], moves=game.moves[before.ply :])


def is_worth_solving(game: Game, cards: Collection[int]) -> bool:
    """Return whether the player in turn holds one of these numbers of cards, and has a choice among them."""
    sizes, legal = [game.cards_left(player) for player in game.players], game.legal_moves()
    return (
        len(legal) > 1
        and isinstance(legal[0], Card)
        and game.cards_left(str(game.turn)) in cards
        and max(sizes) <= MOST_CARDS_IN_A_HAND
        and sum(sizes) <= MOST_CARDS_IN_ALL
    )


def problems_in(deal: int, cards: Collection[int]) -> Iterator[Found]:
    """Yield the problems, with these numbers of cards, that come up when bots play the deal with this seed."""
    game = Game.deal(players=4 if deal % 4 else 3, seed=deal)
    for move in play_out(game, thumb_bot if deal % 3 else habit_bot, deal).moves:
        if not game.stock and is_worth_solving(game, cards):
            try:
                answers = solve(game, game.cards_left(str(game.turn)), MOST_POSITIONS)
            except SearchLimitError:
                answers = []
            # A player may have dug the last of the stock in this very trick, which a problem could not show.
            if len(answers) == 1 and not (
                game.trick and any(e.kind == "dug" for e in game.tricks[-1].events)
            ):
                problem = from_this_trick(game)
                is_thumbs_move = thumb_bot(problem.view(problem.turn), Random(0)) == answers[0]
                yield Found(deal, problem, odds_of_guessing(problem), is_thumbs_move)
        game.play(move)


def odds_of_guessing(game: Game) -> Fraction:
    """Return the N for which a learner who picks every move at random solves a problem one time in N."""
    goal = Goal(PROBLEM, game)
    return Fraction(1) / sum(
        Fraction(1, odds) for ending, odds in Defence(goal).endings(game) if goal.result(ending)
    )


def has_room(level: Level, chosen: list[Found], problem: Found) -> bool:
    """Return whether a problem belongs in a level, and the level still needs one like it."""
    wanted = level.thumb_answers if problem.is_thumbs_move else PROBLEMS_PER_LEVEL - level.thumb_answers
    return (
        problem.game.cards_left(SEATS[0]) in level.cards
        and level.least_odds <= problem.odds <= level.most_odds
        and sum(other.is_thumbs_move == problem.is_thumbs_move for other in chosen) < wanted
    )


def search() -> list[list[Found]]:
    """Return each level's problems, with the easiest first. No deal gives more than one."""
    chosen: dict[Level, list[Found]] = {level: [] for level in LEVELS}
    for deal in count(1):
        cards = {size for level in LEVELS if len(chosen[level]) < PROBLEMS_PER_LEVEL for size in level.cards}
        if not cards:
            break
        found = [*problems_in(deal, cards)]
        # The hardest problems are the rarest, so their level has the first choice.
        places = ((level, problem) for level in LEVELS[::-1] for problem in found)
        for level, problem in places:
            if has_room(level, chosen[level], problem):
                chosen[level].append(problem)
                break
    return [sorted(chosen[level], key=lambda each: (each.odds, each.cards_in_all)) for level in LEVELS]


def as_text(levels: list[list[Found]]) -> str:
    lines = ["# `python run.py problems` writes this file. collection.py describes its lines."]
    for number, problems in enumerate(levels, 1):
        for deal, game, _odds, _is_thumbs_move in problems:
            hands, moves = ", ".join(map(spell, game.start.hands)), " ".join(map(str, game.moves))
            lines.append(f"{number} | {deal} | {hands} | {moves}".rstrip())
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    chosen_levels = search()
    FILE.write_text(as_text(chosen_levels), encoding="utf-8", newline="\n")
    for level_number, level_problems in enumerate(chosen_levels, 1):
        chance = sum(1 / problem.odds for problem in level_problems) / len(level_problems)
        print(f"Level {level_number}: guessing solves {float(chance):.0%}")

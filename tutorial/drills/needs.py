"""What each task needs of its position, in words that tell an author what to change."""

from cangkul import Game
from cangkul.cards import JOKER
from cangkul.events import Trick, players_of
from tutorial.course.steps import ABOUT_A_TRICK, ABOUT_THE_DEAL, AT_YOUR_TURN, Task, learner
from tutorial.words.narration import is_sharing

from .quiz import finished_trick


def lacks(task: Task, game: Game) -> str | None:
    """Why this task cannot be set here, or None if it can."""
    if task in AT_YOUR_TURN:
        return _at_your_turn(task, game)
    if task in ABOUT_A_TRICK:
        return _about_a_trick(task, game)
    if task in ABOUT_THE_DEAL:
        return _about_the_deal(task, game)
    if task is Task.ENDING:
        return _ending(game)
    if task is Task.SPOT:
        if game.ply < 2 or len(Trick.every(game.events())) > 1:
            return "it needs the moves of one trick, and at least two. Change moves="
        return None
    hand = game.hands[learner(game)]
    powers = [card.power for card in hand]
    if not hand:
        return f"{learner(game)}, the learner, has no cards left. Take a move back"
    if task is Task.HIGHEST and powers.count(max(powers)) > 1:
        return "two cards tie for the highest. Change one of them"
    if task is Task.SUIT and JOKER in hand:
        return "the joker has no suit. Take it out of the hand"
    return None


def _at_your_turn(task: Task, game: Game) -> str | None:
    if game.is_over:
        return "the hand is over. Take the last move back"
    if game.turn != learner(game):
        return (
            f"it is {game.turn}'s turn, but the learner sits in the first seat, as {learner(game)}. "
            f"Add {game.turn}'s move to moves=, or give {game.turn}'s hand first"
        )
    if task is not Task.PLAY and is_sharing(game):
        return 'the learner has a card to take from the trick. Use the task "play", or add that move'
    if task is Task.MARK and not set(game.legal_moves()) & set(game.hands[learner(game)]):
        return 'it cannot be solved, since no card may be played. Change the hand, or use the task "decide"'
    return None


def _about_a_trick(task: Task, game: Game) -> str | None:
    if not players_of(Trick.last(game.events()).latest, "won-trick"):
        return "it needs a trick that has just been won. End moves= with the last card or pass of a trick"
    trick = finished_trick(game)
    if task is Task.LEADER and not trick.next_leader:
        return 'the hand ends with this trick, so nobody leads. Use the task "ending"'
    if task is Task.COUNT and not trick.takers:
        return 'nobody picks up from this trick. Let someone pass, or use the task "pickup"'
    return None


def _about_the_deal(task: Task, game: Game) -> str | None:
    rules, players, hands, stock, _lead = game.start
    is_whole = len(players) * rules.hand_size + len(stock) == len(rules.pack.cards)
    if game.moves or not is_whole or {len(hand) for hand in hands} != {rules.hand_size}:
        return "it needs a whole deal with no moves, such as Game.deal(players=4, seed=1)"
    if task is Task.DEALER and rules.opening == "turned":
        return 'with opening="turned", nobody leads the first trick. Leave that option out'
    if task is Task.MATCH and not rules.play_on:
        return 'it counts penalty points. Use a game that finds a loser, such as "burro", or play_on=True'
    return None


def _ending(game: Game) -> str | None:
    ends = [game.after(move) for move in game.legal_moves()]
    if not ends or not ends[0].is_over:
        return "the next move must end the hand. Add moves until one is left"
    if len({(end.winner, end.loser) for end in ends if end.is_over}) > 1:
        return f"who wins depends on what {game.turn} chooses. Leave {game.turn} one move"
    return None

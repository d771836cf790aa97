"""This module shows the end of a game.

Who won is said first, and a game that was played for its own sake also shows its score.
"""

from cangkul import Match
from tutorial.screen.faces import portrait
from tutorial.screen.protocol import Cheer, EndingView, Finisher
from tutorial.screen.screen import Scene, Screen
from tutorial.words.ending import praise, who_won
from tutorial.words.language import _, number


def say_who_won(screen: Screen, you: str | None) -> None:
    """Put who won at the top of the narration, above the last move, and cheer if the player `you` has won."""
    game = screen.scenes[0].game
    screen.lines = [line._replace(tone="why") if line.tone == "main" else line for line in screen.lines]
    screen.say("main", who_won(game, you), first=True)
    if you and game.has_won(you):
        screen.cheer = Cheer(stars=0, of=0, keys=[], big=True)


def show_ending(screen: Screen, you: str | None) -> None:
    """Say who won, and lay the winner and each player's number of cards left over the felt."""
    scene = screen.scenes[0]
    game = scene.game
    say_who_won(screen, you)
    if you:
        screen.say("good", praise(game, you))
    order = sorted(game.players, key=lambda name: (name != game.winner, game.cards_left(name)))
    screen.ending = EndingView(
        words=who_won(game, you),
        heading=_("Cards left"),
        large=game.loser if game.rules.play_on and game.loser else order[0],
        players=[_finisher(scene, name, you, game.cards_left(name)) for name in order],
    )


def show_match(screen: Screen, match: Match, heading: str, you: str | None) -> None:
    """Replace the scores in the screen's ending, if it has one, with those of the match.

    If the match is over, its result also replaces that of the game.
    """
    if not screen.ending:
        return
    scores = sorted(
        match.scores.items(), key=lambda name_and_score: name_and_score[1], reverse=not match.rules.play_on
    )
    screen.ending["heading"] = heading
    screen.ending["players"] = [_finisher(screen.scenes[0], name, you, score) for name, score in scores]
    if match.loser:
        screen.ending["words"] = _("{name} loses the match.", name=match.loser)
    elif match.winner:
        screen.ending["words"] = _("{name} wins the match.", name=match.winner)
        screen.ending["large"] = match.winner
    if match.is_over:
        screen.lines[0] = screen.lines[0]._replace(text=screen.ending["words"])


def _finisher(scene: Scene, name: str, you: str | None, score: int) -> Finisher:
    has_won = scene.game.has_won(name)
    return Finisher(
        name=name,
        label=_("You") if name == you else name,
        face=portrait(scene.heads.get(name, name), "glad" if has_won else "sad"),
        isLearner=name == you,
        hasWon=has_won,
        score=number(score),
    )

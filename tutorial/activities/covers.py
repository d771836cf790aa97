"""This module covers and shows hands for a presenter, and keeps the narration from giving a covered hand away."""

from collections.abc import Collection

from cangkul import Game
from tutorial.actions.audience import Audience
from tutorial.screen.screen import Paragraph, Screen
from tutorial.words.language import _
from tutorial.words.names import is_named_in


def turn_over(audience: Audience, screen: Screen, keeps_own_hand: bool = False) -> None:
    """Change a screen to show the hands that the presenter has turned up, and cover those turned down.

    Paragraphs that would give away a covered hand are removed. With `keeps_own_hand`, a hand whose cards are
    the answers to a question stays face up.
    """
    for scene in screen.scenes:
        game, shown_before = scene.game, scene.shown
        answering = [
            name for name in shown_before if keeps_own_hand and set(game.hands[name]) & set(scene.taps)
        ]
        scene.shown = [*audience.sees(game, shown_before), *answering]
        covered = [name for name in shown_before if name not in scene.shown]
        lines = []
        for line in screen.lines:
            if not _gives_away(line, game, covered):
                lines.append(line)
            elif line.tone == "bad":
                lines.append(Paragraph("bad", _("That is not right. Show the covered cards to see why.")))
                scene.stock_lit = False
        screen.lines = lines


def _gives_away(line: Paragraph, game: Game, covered: Collection[str]) -> bool:
    """Return whether a paragraph is about a covered hand, or names a card in one that is still secret."""
    if any(name in line.about for name in covered):
        return True
    if not (line.source and covered):
        return False
    public = {card for event in game.view(None).events for card in event.cards}
    return any(
        is_named_in(line.source, card) for name in covered for card in game.hands[name] if card not in public
    )

"""Hands that a presenter has covered: the words beside the table must not give them away."""

import re

from cangkul import Card, Game
from cangkul.events import Trick
from tutorial.screen.screen import Control, Paragraph, Scene, Screen
from tutorial.words.language import _
from tutorial.words.names import card_name
from tutorial.words.narration import tell


def turn_over(flipped: set[str], scene: Scene, screen: Screen) -> None:
    """Show the `flipped` hands that were covered, and cover those that were shown."""
    game, before = scene.game, scene.shown
    scene.shown = shown = [name for name in game.players if (name in before) != (name in flipped)]
    for name in game.players:
        scene.seat_controls[name] = Control(f"cover {name}", _("Cover") if name in shown else _("Show"))
    last = Trick.last(game.events()).latest
    if last and last[0].kind == "dug" and last[0].player in flipped:
        swaps = dict(zip(tell(game, scene.you, before), tell(game, scene.you, shown), strict=True))
        screen.lines = [Paragraph(tone, swaps.get(text, text)) for tone, text in screen.lines]
    covered = [name for name in before if name not in shown]
    secrets = [card for name in covered for card in _unseen(game, name)]
    lines = []
    for line in screen.lines:
        tells = any(_names(line.text, card) for card in secrets)
        if line.tone == "bad" and (tells or (game.turn in covered and not screen.choices)):
            lines.append(Paragraph("bad", _("That is not right. Show the covered cards to see why.")))
            scene.stock_lit = False
        elif not tells:
            lines.append(line)
    screen.lines = lines


def _unseen(game: Game, name: str) -> list[Card]:
    """The cards of a hand that have never been on the table."""
    public = {card for event in game.view(None).events for card in event.cards}
    return [card for card in game.hands[name] if card not in public]


def _names(text: str, card: Card) -> bool:
    return re.search(rf"(?<!\d){re.escape(card_name(card))}", text) is not None

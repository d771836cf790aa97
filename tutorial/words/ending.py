"""How a game ended, in a child's words: who won, and one thing that she did well."""

from cangkul import Game
from cangkul.events import PICKED_UP, PLAYED, Trick

from .language import _, ngettext
from .names import card_count

WORTH_A_BOAST = 3  # Cards that one lead has cost another player.


def who_won(game: Game, you: str | None) -> str:
    """Where play goes on to find a loser, there is no one winner."""
    if not game.rules.play_on:
        return _("You win!") if game.winner == you else _("{name} wins!", name=game.winner)
    if game.loser == you:
        return _("You are the last with cards.")
    return _("{name} is the last with cards.", name=game.loser)


def praise(game: Game, you: str) -> str:
    """The best thing that is true of her game."""
    tricks = Trick.every(game.events())
    cost, victim = max((each for trick in tricks for each in _costs_of_her_lead(trick, you)), default=(0, ""))
    if cost >= WORTH_A_BOAST:
        return _("One lead of yours gave {name} {cards}.", name=victim, cards=card_count(cost))
    if highest := sum(trick.winner == you and len(trick.plays) > 1 for trick in tricks):
        return ngettext(
            "You played the highest card in {count} trick.",
            "You played the highest card in {count} tricks.",
            highest,
        )
    if played := sum(event.player == you and event.kind in PLAYED for event in game.events()):
        return _("You got rid of {cards}.", cards=card_count(played))
    return _("You stayed to the end.")


def _costs_of_her_lead(trick: Trick, you: str) -> list[tuple[int, str]]:
    """How many cards each other player dug or picked up, if she led."""
    if not any(event.kind == "led" and event.player == you for event in trick.events):
        return []
    gains = [event for event in trick.events if event.kind in ("dug", *PICKED_UP) and event.player != you]
    names = {event.player or "" for event in gains}
    return [(sum(event.size for event in gains if event.player == name), name) for name in names]

"""Says how a game ended, in a child's words: who won, and one thing that the learner did well."""

from cangkul import Game
from cangkul.events import PICKED_UP, PLAYED, Trick

from .language import _, ngettext
from .names import card_count

MIN_CARDS_TO_PRAISE_A_LEAD = 3  # The cards that one lead must have made another player dig or pick up.


def who_won(game: Game, you: str | None) -> str:
    """Return a sentence that names the winner, or the loser where play goes on to find one."""
    if not game.rules.play_on:
        return _("You win!") if game.winner == you else _("{name} wins!", name=game.winner)
    if game.loser == you:
        return _("You are the last with cards.")
    return _("{name} is the last with cards.", name=game.loser)


def praise(game: Game, you: str) -> str:
    """Return the best thing that can truly be said of how the player `you` played."""
    tricks = Trick.every(game.events())
    costs = [pair for trick in tricks for pair in _costs_of_lead(trick, you)]
    cost, victim = max(costs, default=(0, ""))
    if cost >= MIN_CARDS_TO_PRAISE_A_LEAD:
        return _("One lead of yours gave {name} {cards}.", name=victim, cards=card_count(cost))
    if tricks_won := sum(trick.winner == you and len(trick.plays) > 1 for trick in tricks):
        return ngettext(
            "You played the highest card in {count} trick.",
            "You played the highest card in {count} tricks.",
            tricks_won,
        )
    if played := sum(event.player == you and event.kind in PLAYED for event in game.events()):
        return _("You got rid of {cards}.", cards=card_count(played))
    return _("You stayed to the end.")


def _costs_of_lead(trick: Trick, you: str) -> list[tuple[int, str]]:
    """Return how many cards each other player dug or picked up, with their name, if `you` led the trick."""
    if not any(event.kind == "led" and event.player == you for event in trick.events):
        return []
    gains = [event for event in trick.events if event.kind in ("dug", *PICKED_UP) and event.player != you]
    names = {event.player or "" for event in gains}
    return [(sum(event.size for event in gains if event.player == name), name) for name in names]

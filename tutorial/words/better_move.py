"""Says why one move is better than another, by something that is true of the one and not of the other.

The sentences follow the five habits in `cangkul/strategy/habits.py`. Where none of them speaks for the better
move, only the coach's count does, and that is what is said.
"""

from cangkul import Action, Card, Move, Take, View
from cangkul.cards import JOKER
from cangkul.events import Trick
from cangkul.strategy import Advice
from cangkul.strategy.habits import FEW_CARDS, count_unseen, length, who_lacks

from .evidence import Reason, where_higher_cards_went, where_lack_showed
from .language import _, percent
from .names import card_name, move_name, suit_name
from .reasons import could_be_beaten, lack_by_counting


def why_better(view: View, better: Move, worse: Move, advice: Advice) -> Reason:
    """Return why the player whose view this is should prefer one legal move, which `advice` rates higher."""
    return difference(view, better, worse) or Reason(
        _(
            "No simple rule shows why. Only the coach's count does: {better} gives you a chance of {high}, and {worse} of {low}.",
            better=move_name(better),
            worse=move_name(worse),
            high=percent(advice.win(better)),
            low=percent(advice.win(worse)),
        )
    )


def difference(view: View, better: Move, worse: Move) -> Reason | None:
    """Return a fact that speaks for one legal move and not for another, or None if no simple fact does."""
    if isinstance(better, Card) and isinstance(worse, Card):
        return (_between_follows if view.trick else _between_leads)(view, better, worse)
    if isinstance(better, Take) and isinstance(worse, Take) and better.card.power > worse.card.power:
        words = _(
            "The {better} is higher than the {worse}, so it is likelier to get you the lead later.",
            better=card_name(better.card),
            worse=card_name(worse.card),
        )
        return Reason(words)
    if isinstance(better, Card) and worse is Action.DRAW:
        return Reason(
            _(
                "Playing the {card} leaves you one card fewer. Digging gives you one more.",
                card=card_name(better),
            )
        )
    if isinstance(better, Action) and worse is JOKER:
        return Reason(_("It keeps the joker for a trick that matters more."))
    return None


def _between_follows(view: View, better: Card, worse: Card) -> Reason | None:
    """Return what the first habit says for the better card or, failing that, that it alone cannot be beaten."""
    best = Trick(view.trick_events).best
    if best is None:  # Only a turned card is on the table.
        return _only_one_is_unbeatable(view, better, worse)
    cards = {"better": card_name(better), "worse": card_name(worse), "best": card_name(best)}
    if worse.power < best.power < better.power:
        return Reason(
            _(
                "The {better} beats the {best}, and the {worse} does not. The highest card gets the lead.",
                **cards,
            )
        )
    if best.power < better.power < worse.power:
        return Reason(
            _("Both beat the {best}, but the {better} is lower. So you keep the {worse} for later.", **cards)
        )
    if better.power < worse.power < best.power:
        return Reason(
            _(
                "Neither beats the {best}, and the {better} is lower. So you keep the {worse} for later.",
                **cards,
            )
        )
    return _only_one_is_unbeatable(view, better, worse) if better.power > best.power else None


def _between_leads(view: View, better: Card, worse: Card) -> Reason | None:
    """Return what the weightiest habit that speaks for the better lead says. `by_habits` has the same order."""
    unbeatable = _only_one_is_unbeatable(view, better, worse)
    if JOKER in (better, worse) or (unbeatable and len(view.hand) <= FEW_CARDS):
        return unbeatable
    if better.suit != worse.suit:
        return _between_suits(view, better.suit, worse.suit) or unbeatable
    if better.power < worse.power:
        words = _(
            "Lead low: the {better} is lower than the {worse}, which you keep to get the lead back.",
            better=card_name(better),
            worse=card_name(worse),
        )
        return Reason(words)
    return unbeatable


def _between_suits(view: View, better: str, worse: str) -> Reason | None:
    """Return why one suit is a better lead than another: who lacks it, its length, or how much of it was seen."""
    lack_better, lack_worse = who_lacks(view, better), who_lacks(view, worse)
    lack_only_better = [name for name in lack_better if name not in lack_worse]
    if nearly_out := [name for name in lack_only_better if view.hand_sizes[name] <= FEW_CARDS]:
        return _lacks_only_one(view, nearly_out, better, worse)
    if len(lack_better) > len(lack_worse):
        return _lacks_only_one(view, lack_only_better, better, worse)
    suits = {"better": suit_name(better), "worse": suit_name(worse)}
    if length(view, better) > length(view, worse):
        return Reason(
            _(
                "You hold more {better} than {worse}. The more you hold, the fewer the others can have.",
                **suits,
            )
        )
    if length(view, better) == length(view, worse) and count_unseen(view, better) < count_unseen(view, worse):
        return Reason(
            _(
                "You hold as many {better} as {worse}, but you have seen more {better}. So fewer are left for the others.",
                **suits,
            )
        )
    return None


def _lacks_only_one(view: View, names: list[str], better: str, worse: str) -> Reason:
    """Return that one of these players lacks the better suit and may hold the other, with the trick that shows it."""
    evidence = where_lack_showed(view, names, better)
    name = min(evidence.players if evidence else names, key=lambda name: view.hand_sizes[name])
    if evidence:
        lack = _("{name} has shown that they have no {suit}.", name=name, suit=suit_name(better))
    else:
        lack = lack_by_counting(name, better)
    if view.hand_sizes[name] <= FEW_CARDS:
        other = _("{name} is nearly out, and may be able to follow {suit}.", name=name, suit=suit_name(worse))
    else:
        other = _("{name} may be able to follow {suit}.", name=name, suit=suit_name(worse))
    return Reason(f"{lack} {other}", evidence and evidence._replace(players=(name,)))


def _only_one_is_unbeatable(view: View, better: Card, worse: Card) -> Reason | None:
    if could_be_beaten(view, better) or not could_be_beaten(view, worse):
        return None
    words = _(
        "Nobody can beat the {better}, but somebody might beat the {worse}.",
        better=card_name(better),
        worse=card_name(worse),
    )
    return Reason(words, where_higher_cards_went(view, better))

"""Turns the engine's events into sentences that say what happened and why."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from cangkul import Event, Game, Rules, Take
from cangkul.cards import JOKER
from cangkul.events import Trick

from .detail import Detail, explained
from .language import _, join, ngettext
from .names import card_count, card_name, card_names, suit_name

Withheld: TypeAlias = Literal["", "pickup", "lead"]  # What the learner is being asked to predict.


class Told(NamedTuple):
    """This holds the narration of one move: what was done, why, and what came of it."""

    what: str
    why: str
    result: str


def tell(
    game: Game,
    you: str | None = None,
    shown: Collection[str] | None = None,
    withhold: Withheld = "",
    detail: Detail = "full",
) -> Told:
    """Narrate the last move to the player `you`, naming dug cards only for the hands `shown`.

    `withhold` leaves out the result that the learner is asked to predict, and `detail` says how often a
    rule is explained.
    """
    trick = Trick.last(game.events())
    move_event, *results = trick.latest
    if move_event.kind == "turned":
        return _tell_turned_card(move_event, game)
    is_hand_shown = shown is None or move_event.player in shown
    to_explain = explained(game, detail)
    sharing_begins = move_event.kind != "took" and is_sharing(game)
    if withhold == "pickup":
        is_over = (results or sharing_begins) and move_event in to_explain
        outcome = [_("Everyone has had a turn, so the trick is over.")] if is_over else []
    else:
        kept = [event for event in results if not (withhold and event.kind == "gets-lead")]
        outcome = [
            (_result if event in to_explain else _brief_result)(event, trick, game, you) for event in kept
        ]
        if sharing_begins:
            outcome.append(_who_shares(trick.passed, you))
    why = (
        [_why(move_event, trick, game, is_hand_shown)]
        if move_event in to_explain or move_event.kind == "toppled"
        else []
    )
    if move_event.kind == "dug" and not game.stock:
        why.append(_("That was the last card of the stock."))
    what = _what(move_event, you, is_hand_shown)
    if (
        move_event.kind == "dug"
        and not is_hand_shown
        and detail != "full"
        and (dug := trick.dug_by(move_event.player)) > 1
    ):
        what = _("{name} digs {cards}.", name=move_event.player, cards=card_count(dug))
    return Told(what, " ".join(why), " ".join(filter(None, outcome)))


def _brief_result(event: Event, trick: Trick, game: Game, you: str | None) -> str:
    """Return a short sentence for one result of a move, or the full one if there is no shorter."""
    name, mine = event.player, event.player == you
    match event.kind:
        case "set-aside":
            return ""
        case "picked-up" if len(trick.passed) > 1:
            pass  # The trick is dealt out card by card, so a count would say little.
        case "picked-up" if mine:
            return _("You pick up {cards}.", cards=card_count(event.size))
        case "picked-up":
            return _("{name} picks up {cards}.", name=name, cards=card_count(event.size))
        case "gets-lead" if name == trick.winner and not trick.turned:
            return _("You lead next.") if mine else _("{name} leads next.", name=name)
    return _result(event, trick, game, you)


def is_sharing(game: Game) -> bool:
    """Return whether several players who passed are taking the trick's cards in turn."""
    return any(isinstance(move, Take) for move in game.legal_moves())


def _tell_turned_card(event: Event, game: Game) -> Told:
    card = card_name(event.cards[0])
    if game.start.stock[0] is JOKER:
        what = _("The joker is turned up, and goes under the stock. The next card is the {card}.", card=card)
    else:
        what = _("The {card} is turned up from the stock.", card=card)
    why = _(
        "It belongs to nobody, and does not count as highest. It makes {suit} the suit to follow.",
        suit=suit_name(event.suit),
    )
    return Told(what, why, "")


def _who_shares(passers: Sequence[str], you: str | None) -> str:
    if you in passers:
        others = [name for name in passers if name != you]
        return _("You passed, and so did {names}. So you share out the trick.", names=join(others))
    return _("{names} passed, so they share out the trick.", names=join(passers))


def _what(event: Event, you: str | None, seen: bool) -> str:
    """Return the sentence that says which move was made. A dug card is named only if it is `seen`."""
    name, mine = event.player, event.player == you
    card = card_name(event.cards[0]) if event.cards else ""
    match event.kind:
        case "led" if mine:
            return _("You lead the {card}.", card=card)
        case "led":
            return _("{name} leads the {card}.", name=name, card=card)
        case "followed" if mine:
            return _("You play the {card}.", card=card)
        case "followed":
            return _("{name} plays the {card}.", name=name, card=card)
        case "dug" if not seen:
            return _("{name} digs a card from the stock.", name=name)
        case "dug" if mine:
            return _("You dig up the {card}.", card=card)
        case "dug":
            return _("{name} digs up the {card}.", name=name, card=card)
        case "took" if mine:
            return _("You take the {card}.", card=card)
        case "took":
            return _("{name} takes the {card}.", name=name, card=card)
        case "toppled":
            return _("You topple the stock!") if mine else _("{name} topples the stock!", name=name)
    return _("You pass.") if mine else _("{name} passes.", name=name)


def _why(event: Event, trick: Trick, game: Game, seen: bool) -> str:
    """Return the sentence that gives the rule behind a move."""
    suit = suit_name(event.suit)
    earlier = Trick([other for other in trick.events if other.ply < event.ply])
    match event.kind:
        case "led" if game.is_over:
            return ""
        case "led" if event.cards[0] is JOKER:
            return _("A joker has no suit, so the next card played sets the suit to follow.")
        case "led" if game.rules.joker == "anytime":
            return _(
                "Any card may be led. Now the others must play {suit} if they can, or the joker.", suit=suit
            )
        case "led":
            return _("Any card may be led. Now the others must play {suit} if they can.", suit=suit)
        case "followed":
            return _why_followed(event, earlier, game.rules)
        case "dug":
            return _why_dug(event, game, seen)
        case "toppled":
            return ngettext(
                "Its last card goes into that hand.", "All its {count} cards go into that hand.", event.size
            )
        case "passed":
            return _("That means no {suit} in hand, and no stock to dig in.", suit=suit)
    left_out = set(trick.passed) - set(trick.takers)
    if left_out and not game.trick:
        return _("Those who passed take one card each, in turn. Nothing is left for the rest of them.")
    return _(
        "Those who passed take one card each in turn until none is left, beginning with the first who passed."
    )


def _why_followed(event: Event, earlier: Trick, rules: Rules) -> str:
    (card,), suit = event.cards, suit_name(event.suit)
    best = earlier.best
    if card is JOKER:
        return _("The joker beats every card.")
    if earlier.cards == [JOKER]:
        return _("After a led joker any card may be played. It makes {suit} the suit to follow.", suit=suit)
    if earlier.events[-1].kind == "dug" and not rules.free_draw:
        return _("The digging turned up {suit}, and that card is played at once.", suit=suit)
    if best is None:
        return _("It follows suit, and is the highest so far, since the turned card does not count.")
    if card.power > best.power:
        return _("It follows suit, and beats the {card}.", card=card_name(best))
    return _("It follows suit. It does not have to beat the {card}.", card=card_name(best))


def _why_dug(event: Event, game: Game, seen: bool) -> str:
    suit = suit_name(event.suit)
    found = seen and event.cards[0].suit == event.suit
    if game.rules.free_draw:
        reason = _("In this game a player may dig with or without the suit.")
    elif found:
        reason = _("That is the suit to follow, so the digging stops.")
    elif seen and event.cards[0] is JOKER and game.rules.joker == "forced":
        reason = _("At this table a joker that is dug up must be played, so the digging stops.")
    elif game.rules.joker != "none":
        reason = _("A player with no {suit} digs for that suit, unless they play the joker.", suit=suit)
    else:
        reason = _("A player with no {suit} must dig until that suit turns up.", suit=suit)
    return reason


def _result(event: Event, trick: Trick, game: Game, you: str | None) -> str:
    """Return the full sentence for one result of a move, or "" if that result needs none."""
    name, mine, passers = event.player, event.player == you, trick.passed
    match event.kind:
        case "set-aside" if passers:
            return _("A pass costs nothing in this game, so the trick is set aside.")
        case "set-aside":
            return _("Everyone played, so the trick is set aside.")
        case "picked-up" if mine:
            return _("You passed, so you pick up the {cards}.", cards=card_names(event.cards))
        case "picked-up":
            return _("{name} passed, and so picks up the {cards}.", name=name, cards=card_names(event.cards))
        case "gets-lead":
            return why_lead(trick, you)
        case "went-out" if game.rules.play_on:
            return (
                _("You have no cards left, and drop out.")
                if mine
                else _("{name} has no cards left, and drops out.", name=name)
            )
        case "went-out":
            return (
                _("That was your last card: you win!")
                if mine
                else _("That was {name}'s last card: {name} wins!", name=name)
            )
        case "had-fewest":
            return _why_fewest(trick, game, you)
        case "lost":
            return (
                _("Only you still hold cards, so you lose.")
                if mine
                else _("Only {name} still holds cards, and loses.", name=name)
            )
    return ""


def _why_fewest(trick: Trick, game: Game, you: str | None) -> str:
    winner = game.winner or ""
    fewest, leader = game.cards_left(winner), trick.winner or trick.passed[0]
    tied = [name for name in game.players if game.cards_left(name) == fewest]
    sentences = [_("The stock is empty, so the game ends, and the fewest cards win.")]
    if len(tied) > 1 and winner == leader:
        sentences.append(_("{names} tie, and {name} would lead next.", names=join(tied), name=winner))
    elif len(tied) > 1:
        sentences.append(
            _(
                "{names} tie, and {name} comes first after {leader}, who would lead next.",
                names=join(tied),
                name=winner,
                leader=leader,
            )
        )
    if winner == you:
        sentences.append(_("You win, with {cards}!", cards=card_count(fewest)))
    else:
        sentences.append(_("{name} wins, with {cards}!", name=winner, cards=card_count(fewest)))
    return " ".join(sentences)


def why_lead(trick: Trick, you: str | None) -> str:
    """Return a sentence that says who leads after a finished trick, and why."""
    name = trick.next_leader
    if trick.best is None and name == you:
        return _("Nobody played to the turned card. You went first, so you lead next.")
    if trick.best is None:
        return _("Nobody played to the turned card. {name} went first, and so leads next.", name=name)
    card = card_name(trick.best)
    if trick.winner != name and name == you:
        why = _("The {card} was highest, but its player is out, so the lead passes on to you.", card=card)
    elif trick.winner != name:
        why = _(
            "The {card} was highest, but its player is out, so the lead passes on to {name}.",
            card=card,
            name=name,
        )
    elif name == you:
        why = _("Your {card} was the highest card, so you lead next.", card=card)
    else:
        why = _("{name}'s {card} was the highest card, so {name} leads next.", name=name, card=card)
    return despite_turned(trick, why)


def despite_turned(trick: Trick, sentence: str) -> str:
    """Return a sentence about the highest card, after a reminder if the turned card looks higher."""
    if trick.turned and trick.best and trick.turned.power > trick.best.power:
        return _("The turned {card} does not count.", card=card_name(trick.turned)) + " " + sentence
    return sentence

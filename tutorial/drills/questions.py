"""Questions about a trick. The engine works out the right answers, and the position explains them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cangkul.cards import JOKER
from cangkul.events import PICKED_UP, Trick
from tutorial.screen.protocol import Highlight
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join
from tutorial.words.names import card_count, card_name, card_names
from tutorial.words.narration import despite_turned, why_lead

NOBODY = "#nobody"  # No player's name can hold a #.


@dataclass
class Question:
    prompt: str
    labels: dict[str, str]  # For each answer, its button.
    wrong: dict[str, str]  # For each wrong answer, what is wrong with it. The others are right.
    reason: str

    @property
    def right(self) -> list[str]:
        return [answer for answer in self.labels if answer not in self.wrong]

    def narrow(self, accepted: Collection[str]) -> None:
        for answer in self.right:
            if answer not in accepted:
                self.wrong[answer] = _("That is possible, but it is not the answer here.")

    def show(self, screen: Screen, answer: str | None, revealed: bool = False) -> None:
        """Ask, or give the verdict on an answer."""
        solved = revealed or answer in self.right
        screen.say("ask", self.prompt)
        if revealed:
            screen.say("good", self.reason)
        elif solved:
            screen.say("good", _("Yes! {reason}", reason=self.reason).strip())
        elif answer:
            screen.say("bad", self.wrong[answer])
        for key, label in self.labels.items():
            mark: Highlight | None = None
            if solved and key in self.right:
                mark = "lit"
            elif key == answer:
                mark = "wrong"
            screen.choices.append(Control(f"answer {key}", label, enabled=not solved, mark=mark))


def _labels(players: Sequence[str]) -> dict[str, str]:
    return {name: name for name in players}


def _why_not_highest(name: str, trick: Trick) -> str:
    card, best = trick.plays.get(name), trick.best
    if best is None:
        return _("Nobody played to the turned card. Look for who went first.")
    if card is None:
        return _("{name} played no card to that trick. Look for the highest card that was played.", name=name)
    if best is JOKER:
        return _("Not the {card}: the joker beats every card.", card=card_name(card))
    return _("The {card} is lower than the {best}.", card=card_name(card), best=card_name(best))


def recall(trick: Trick) -> str:
    """The cards of a trick that is no longer on the table."""
    plays = [
        _("the {card} from {name}", card=card_name(card), name=name) for name, card in trick.plays.items()
    ]
    if trick.turned:
        plays.insert(0, _("the {card} from the stock", card=card_name(trick.turned)))
    return _("That trick held {cards}. Who leads the next one?", cards=join(plays))


def who_wins(trick: Trick, players: Sequence[str]) -> Question:
    winner = trick.winner or ""
    wrong = {name: _why_not_highest(name, trick) for name in players if name != winner}
    reason = _(
        "{name}'s {card} is the highest card of the trick.",
        name=winner,
        card=card_name(trick.plays[winner]),
    )
    labels = _labels(players)
    if trick.turned:
        labels[NOBODY] = _("Nobody")
        wrong[NOBODY] = _("The turned card does not count. Look for the highest card that a player played.")
    return Question(
        _("Who played the highest card of this trick?"), labels, wrong, despite_turned(trick, reason)
    )


def who_leads(trick: Trick, players: Sequence[str]) -> Question:
    winner, leader = trick.winner, trick.next_leader
    wrong = {name: _why_not_highest(name, trick) for name in players if name != leader}
    if winner and winner != leader:
        wrong = dict.fromkeys(
            wrong,
            _(
                "{name} played highest, but is out. Look for the next player after {name} who holds cards.",
                name=winner,
            ),
        )
    return Question(_("Who leads the next trick?"), _labels(players), wrong, why_lead(trick, None))


def who_picks_up(trick: Trick, players: Sequence[str]) -> Question:
    """Anyone who gets a card is a right answer."""
    passers = trick.passers
    takers = list(dict.fromkeys(trick.takers))
    wrong = {}
    for name in players:
        if name not in passers:
            wrong[name] = _(
                "Only a player who passes can be made to pick up, and that is not {name}.", name=name
            )
        elif not takers:
            wrong[name] = _("{name} passed, but in this game a pass costs nothing.", name=name)
        elif name not in takers:
            wrong[name] = _(
                "{name} passed, but the cards run out before {name}'s turn to take one.", name=name
            )
    if takers:
        wrong[NOBODY] = _("A trick in which someone passes is not set aside. Look for who has to pass.")
    if not passers:
        reason = _("Everyone played, so the trick is set aside.")
    elif not takers:
        reason = _("A pass costs nothing in this game, so the trick is set aside.")
    elif len(passers) == 1:
        reason = _("{name} is the only one to pass, and picks up the whole trick.", name=takers[0])
    elif len(takers) == 1:
        reason = _("{name} passed first, and takes the only card.", name=takers[0])
    elif len(takers) < len(passers):
        reason = _(
            "{names} passed first, and get one card each. None is left for the rest.", names=join(takers)
        )
    else:
        reason = _("{names} passed, so they share out the trick.", names=join(takers))
    labels = _labels(players) | {NOBODY: _("Nobody")}
    return Question(_("Who picks up from this trick?"), labels, wrong, reason)


def how_many(trick: Trick, players: Sequence[str]) -> Question:
    """How many cards the first player who passed picks up."""
    passers, played = trick.passers, trick.cards
    name = passers[0]
    got = sum(event.size for event in trick.events if event.kind in PICKED_UP and event.player == name)
    if len(passers) == 1:
        clue = _("{name} is the only one who passed. Count the cards in the trick.", name=name)
        reason = _("{name} passed, and so picks up the {cards}.", name=name, cards=card_names(played))
    else:
        clue = _(
            "{names} take one card each in turn, until none is left. {name} starts.",
            names=join(passers),
            name=name,
        )
        reason = _(
            "The cards go to {names}, in that order. So {name} gets {cards}.",
            names=join(trick.takers),
            name=name,
            cards=card_count(got),
        )
    labels = {str(count): card_count(count) for count in range(len(played) + 2)}
    wrong = {key: _("Not quite. {clue}", clue=clue) for key in labels if int(key) != got}
    return Question(_("How many cards does {name} pick up?", name=name), labels, wrong, reason)

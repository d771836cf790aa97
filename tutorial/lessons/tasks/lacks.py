"""The task "lacks" covers the other hands, and asks who is certain to hold no hearts."""

from collections.abc import Iterator, Sequence
from random import Random

from cangkul import Action, Event, Game, Rules
from cangkul.events import DRAWN, PICKED_UP, PLAYED, Trick
from cangkul.knowledge import shows_a_lack
from cangkul.strategy.bots import pick
from tutorial.lessons.paper_form import PaperPart
from tutorial.lessons.quiz import NOBODY, MultipleChoice, Quiz
from tutorial.lessons.search import random_deals
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import QuizTask, moved_to
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import card_count, card_names, suit_name

MOST_TRICKS = 3  # The most tricks that are played to reach a fresh position.


class Lacks(QuizTask):
    name, kept_suit = "lacks", "H"
    title, rule = N_("Who has none of a suit?"), "dig"

    def fault(self, game: Game) -> str | None:
        if not game.moves:
            return "it needs moves that show who lacks a suit. Let someone dig or pass in moves="
        if game.is_over:
            return "the hand is over. Take the last move out of moves="
        if game.moves[-1] is Action.DRAW:
            return "someone is in the middle of a dig. Add the card or the pass that ends it"
        seen = _Seen(game)
        if all(card.suit != seen.suit for card in seen.knowledge.unseen):
            return f"the learner has seen all the {seen.suit}, and so need only count. Stop earlier"
        return None

    def features(self, game: Game) -> object:
        """Return whether the suit is hearts and, for each other player, any lack of it and how that showed."""
        seen = _Seen(game)
        states = [
            (seen.lacks(name), [event.kind for event in seen.since_lacking(name)[:1]]) for name in seen.others
        ]
        return seen.suit == "hearts", sorted(states)

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        model = game_at(drill.position)
        wanted = self.features(model)
        for game in random_deals(model, rules or model.rules, rng):
            tricks = 0
            while not game.is_over and tricks < min(len(Trick.every(model.events())), MOST_TRICKS):
                game.play(pick(game.legal_moves(), rng))
                if not game.trick:
                    tricks += 1
                    if not self.fault(game) and self.features(game) == wanted:
                        return moved_to(drill, game)
        return None

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        seen, you = _Seen(game), learner(game)
        suit, certain = suit_name(seen.suit), [*filter(seen.lacks, seen.others)]
        wrong = {name: seen.why_not(name) for name in seen.others if name not in certain}
        if certain:
            wrong[NOBODY] = _("Someone is. Who had none, and has got none since?")
        asked = MultipleChoice(
            _("Who is certain to hold no {suit} now?", suit=suit),
            {name: name for name in seen.others} | {NOBODY: _("Nobody")},
            wrong,
            " ".join(map(seen.why, certain)) or _("Each of the others may hold {suit}.", suit=suit),
            clues=" ".join(clue for name in seen.others for clue in seen.clues(name)),
        )
        before = Scene(game, [you], you, frozen=True, asking=True)
        return Quiz(asked, before, Scene(game, [you, *certain], you, frozen=True, asking=True))

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return []  # The quiz's clues give everything that is needed.


class _Seen:
    """A record of what the learner has seen of one suit.

    The suit is hearts or, if only other suits have been led, the first of those.
    """

    def __init__(self, game: Game) -> None:
        self.rules, self.view = game.rules, game.view(learner(game))
        self.knowledge = self.view.knowledge
        self.others = [name for name in game.players[1:] if game.hands[name]]
        led = [event.suit for event in self.view.events if event.suit]
        self.suit = "hearts" if "hearts" in led or not led else led[0]

    def lacks(self, name: str) -> bool:
        return self.suit in self.view.lacks(name)

    def since_lacking(self, name: str) -> list[Event]:
        """Return a player's own events, starting from the last one that showed a lack of the suit."""
        player_events = [event for event in self.view.events if event.player == name]
        sign_indexes = [
            index
            for index, event in enumerate(player_events)
            if event.suit == self.suit and shows_a_lack(event, self.rules)
        ]
        return player_events[sign_indexes[-1] :] if sign_indexes else []

    def clues(self, name: str) -> Iterator[str]:
        """Yield every fact about a player that the answer depends on, since the felt shows only the last trick."""
        events = self.since_lacking(name)
        if not self.knowledge.unknown[name]:
            cards = card_names(self.knowledge.known[name])
            yield _("{name} holds only what you saw picked up: the {cards}.", name=name, cards=cards)
        elif not events:
            yield _("{name} has not had to dig or pass for {suit}.", name=name, suit=suit_name(self.suit))
        else:
            yield self._tell_lack(name, events[0])
            for trick in Trick.every(self.view.events[self.view.events.index(events[0]) + 1 :]):
                yield from self._tell_trick(name, [event for event in trick.events if event in events])

    def _tell_lack(self, name: str, event: Event) -> str:
        if event.kind == "dug":
            return _("{name} dug for {suit}.", name=name, suit=suit_name(self.suit))
        if event.kind == "passed":
            return _("{name} passed on {suit}.", name=name, suit=suit_name(self.suit))
        return _("{name} played the joker on {suit}.", name=name, suit=suit_name(self.suit))

    def _tell_trick(self, name: str, events: Sequence[Event]) -> Iterator[str]:
        """Yield the clues from one player's events in one trick."""
        drawn = sum(event.size for event in events if event.kind in DRAWN)
        played = [card for event in events if event.kind in PLAYED for card in event.cards]
        picked = [card for event in events if event.kind in PICKED_UP for card in event.cards]
        if drawn > len(played) or (drawn and self.rules.free_draw):
            yield _("Then {name} took {cards} from the stock.", name=name, cards=card_count(drawn))
        if of_suit := [card for card in played if card.suit == self.suit]:
            yield _("Then {name} played the {cards}.", name=name, cards=card_names(of_suit))
        if of_suit := [card for card in picked if card.suit == self.suit]:
            yield _("Then {name} picked up the {cards}.", name=name, cards=card_names(of_suit))

    def why(self, name: str) -> str:
        """Return why a player is certain to lack the suit."""
        if not self.knowledge.unknown[name]:
            return _("You know all of {name}'s cards.", name=name)
        return _(
            "{name} had no {suit}, and has kept none that came since.", name=name, suit=suit_name(self.suit)
        )

    def why_not(self, name: str) -> str:
        """Return why a player is not certain to lack the suit."""
        suit = suit_name(self.suit)
        if held := [card for card in self.knowledge.known[name] if card.suit == self.suit]:
            return _(
                "{name} picked up the {cards}, and so holds {suit}.",
                name=name,
                cards=card_names(held),
                suit=suit,
            )
        if self.since_lacking(name):
            return _("{name} has dug since, and may have found {suit}.", name=name, suit=suit)
        return _("You cannot see {name}'s cards. There may be {suit} among them.", name=name, suit=suit)
